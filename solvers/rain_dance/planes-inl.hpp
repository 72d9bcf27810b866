// The rules of one move as logic gates. Bits is a word or a vector of words; each bit is one cell.

#include <array>
#include <cstdint>

#include "problems/rain_dance.hpp"

HWY_BEFORE_NAMESPACE();
namespace sharklab::rain_dance::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr int kPlanes = 10;
inline constexpr int kPlanesAtStart = 7;
static_assert(kWater.max < 1 << kPlanesAtStart);
// Untranslated: only the compiler shows it.
static_assert(kWater.max + 5 * kMoves.max < 1 << kPlanes, "a cell gains at most 5 in a move");

HWY_INLINE std::uint64_t without(std::uint64_t bits, std::uint64_t removed) {
  return bits & ~removed;
}

template <class Vector>
HWY_INLINE Vector without(Vector bits, Vector removed) {
  return hn::AndNot(removed, bits);
}

template <class Bits>
struct Water {
  Bits planes[kPlanes];
  Bits two_or_more;

  /// Leaves all unset. An implicit constructor would not be compiled for the SIMD target, which NEON's
  /// vectors need.
  HWY_INLINE Water() {}

  HWY_INLINE void findTwoOrMore() {
    Bits any = planes[1];
    HWY_UNROLL(8)
    for (int plane = 2; plane < kPlanes; ++plane) {
      any = any | planes[plane];
    }
    two_or_more = any;
  }

  [[nodiscard]] HWY_INLINE Bits wet() const { return planes[0] | two_or_more; }

  /// Cells under `rain` gain 1, and 1 for each of the diagonal neighbours a, b, c, d that is wet after the
  /// rain. The others lose 2 if they can, and are returned: they are the new clouds.
  HWY_INLINE Bits update(Bits rain, Bits a, Bits b, Bits c, Bits d) {
    const Bits clouds = without(two_or_more, rain);

    // a + b + 1 is 2 × (a | b) + ~(a ^ b), and a full adder takes in c and d.
    const Bits first_twos = a | b;
    const Bits second_twos = (c & d) | without(c | d, a ^ b);
    // The change, in two's complement: -2 has every bit but the lowest.
    const Bits ones = without(rain, a ^ b ^ c ^ d);
    const Bits twos = (rain & (first_twos ^ second_twos)) | clouds;
    const Bits fours = (rain & first_twos & second_twos) | clouds;

    Bits carry = planes[0] & ones;
    planes[0] = planes[0] ^ ones;
    carry = addTo(planes[1], twos, carry);
    carry = addTo(planes[2], fours, carry);
    // From here a digit flips on a carry that meets a 1, or on a borrow that meets a 0.
    Bits flip = carry ^ clouds;
    HWY_UNROLL(7)
    for (int plane = 3; plane < kPlanes; ++plane) {
      const Bits digit = planes[plane];
      planes[plane] = digit ^ flip;
      flip = flip & (digit ^ clouds);
    }
    findTwoOrMore();
    return clouds;
  }

 private:
  /// A full adder. Returns the carry.
  HWY_INLINE static Bits addTo(Bits& digit, Bits addend, Bits carry) {
    const Bits odd = digit ^ addend;
    const Bits carry_out = (digit & addend) | (odd & carry);
    digit = odd ^ carry;
    return carry_out;
  }
};

/// The water of the cell at `bit`.
HWY_INLINE int waterAt(const Water<std::uint64_t>& water, int bit) {
  int amount = 0;
  for (int plane = 0; plane < kPlanes; ++plane) {
    amount |= static_cast<int>(water.planes[plane] >> bit & 1) << plane;
  }
  return amount;
}

HWY_INLINE Answer totalOf(const Water<std::uint64_t>& water) {
  Answer total = 0;
  HWY_UNROLL(10)
  for (int plane = 0; plane < kPlanes; ++plane) {
    total += static_cast<Answer>(hwy::PopCount(water.planes[plane])) << plane;
  }
  return total;
}

}  // namespace sharklab::rain_dance::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
