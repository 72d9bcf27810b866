#pragma once

#include "problems/fishing_king.hpp"

namespace sharklab::fishing_king {

/// One second of motion, at the shark's own speed. Without a fault it ends as naive::swim does, in O(1).
void variedSwim(const Input& input, Shark& shark, int fault, int variant);

}  // namespace sharklab::fishing_king
