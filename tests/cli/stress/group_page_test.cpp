// What the page of `stress --html` shows of a program's own run.
#include "cli/output/stress_exports.hpp"
#include "tests/cli/stress_report.hpp"

namespace sharklab::testing {
namespace {

TEST(GroupPage, ShowsFactsAndReasonsWithTheirCodeAsText) {
  stress::Result result{.program = "a.py", .verdict = runner::Verdict::kWrongAnswer};
  result.inspection = {.facts = {{"id", "It fails where `a<b>c` & nowhere else."}},
                       .suspects = {{3, "x = 1", "with `x = <2>` it passes"}}};
  const std::string page = cli::findingsAsPage({{result}}, {});
  EXPECT_CONTAINS(page, "It fails where <code>a&lt;b&gt;c</code> &amp; nowhere else.");
  EXPECT_CONTAINS(page, "with <code>x = &lt;2&gt;</code> it passes");

  result.explanation = {.replay_page = "a replay"};
  EXPECT_CONTAINS(cli::findingsAsPage({{result}}, {}), "It fails where");
}

}  // namespace
}  // namespace sharklab::testing
