#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/output/terminal.hpp"
#include "support/error.hpp"
#include "support/text_encoding.hpp"
#include "task/folders/checkout.hpp"

namespace sharklab::cli {
namespace {

struct CheckoutOptions {
  std::string folder;
  bool forget = false;
};

ExitStatus runCheckout(const CheckoutOptions& options) {
  if (options.forget && !options.folder.empty()) {
    throw Error(tr("give a DIR or --forget, not both"));
  }
  if (options.forget) {
    task::forgetCheckout();
  } else if (!options.folder.empty()) {
    task::nameCheckout(options.folder);
  }
  if (const auto checkout = task::namedCheckout()) {
    fmt::print("{}",
               tr("Problems that are not built in come from {}\nFor example: {} stress 1753 Main.java\n",
                  printable(checkout->string()), commandName()));
  } else {
    fmt::print("{}", tr("No checkout is named. Clone testcase-ac/testcase-ac, then run: {} checkout DIR\n",
                        commandName()));
  }
  return kNothingFound;
}

}  // namespace

Command checkoutCommand() {
  const auto options = std::make_shared<CheckoutOptions>();
  return {.name = "checkout",
          .summary = tr("Name your checkout of testcase-ac, so that stress knows its problems by number"),
          .examples = {{"sharklab checkout ~/testcase-ac"}, {"sharklab stress 1753 Main.java"}},
          .arguments = {{"DIR", "", &options->folder, tr("The checkout; with none, the named one is shown")},
                        {"--forget", "", &options->forget, tr("Stop using it; its files are not touched")}},
          .run = [options] { return runCheckout(*options); }};
}

}  // namespace sharklab::cli
