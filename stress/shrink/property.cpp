#include "stress/shrink/property.hpp"

#include <rapidcheck/detail/TestListenerAdapter.h>

namespace sharklab::stress {

// rc::check takes no seed. rc::detail::checkTestable does, but wraps its callable in global state that
// threads cannot share, and turns exceptions into failures. So this builds the Property and calls the runner
// beneath.
std::optional<std::string> falsify(const Property& holds, const rc::Gen<std::string>& inputs,
                                   std::uint64_t seed) {
  using rc::detail::CaseResult;
  std::optional<std::string> failing;
  const rc::detail::Property property = rc::gen::map(inputs, [&](std::string input) {
    // The runner ends by asking about the last failure again, which could cost a whole time limit.
    if (input != failing && holds(input)) {
      return rc::detail::CaseDescription{CaseResult::Type::Success};
    }
    failing = std::move(input);
    return rc::detail::CaseDescription{.result = CaseResult::Type::Failure,
                                       .example = [] { return rc::detail::Example(); }};
  });
  rc::detail::TestListenerAdapter silent;
  const std::unordered_map<std::string, rc::detail::Reproduce> nothing_to_reproduce;
  const rc::detail::TestResult result = rc::detail::checkProperty(
      property, rc::detail::TestMetadata(), {.seed = seed, .maxSuccess = 1}, silent, nothing_to_reproduce);
  return result.is<rc::detail::FailureResult>() ? failing : std::nullopt;
}

}  // namespace sharklab::stress
