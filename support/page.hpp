// Fills in the Mustache template of a page or report.
#pragma once

#include <kainjow/mustache.hpp>

#include <string>
#include <string_view>
#include <utility>

#include "support/error.hpp"
#include "support/messages.hpp"

namespace sharklab {

/// In the template, {{#tr}}Line {{number}}{{/tr}} is a message, and {{language}} is the code of its language.
/// Values are escaped, except in triple braces.
inline std::string renderPage(kainjow::mustache::mustache page, kainjow::mustache::data values) {
  values.set("language", std::string(language()));
  values.set("tr", kainjow::mustache::lambda([](const std::string& english) { return translated(english); }));
  std::string text = page.render(values);
  if (!page.is_valid()) {
    throw Error(tr("a page's template is damaged: {}", page.error_message()));
  }
  return text;
}

inline std::string renderPage(std::string_view page_template, kainjow::mustache::data values) {
  return renderPage(kainjow::mustache::mustache(std::string(page_template)), std::move(values));
}

}  // namespace sharklab
