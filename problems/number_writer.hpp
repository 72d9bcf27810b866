// Writes numbers as the judge laid them out: single spaces, and "\n" after every line.
#pragma once

#include <initializer_list>
#include <string>

#include "problems/grid.hpp"

namespace sharklab {

void appendLine(std::string& text, std::initializer_list<int> numbers);
void appendGrid(std::string& text, const Grid& grid);

}  // namespace sharklab
