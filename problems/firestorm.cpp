#include "problems/firestorm.hpp"

#include <bit>

#include "problems/typed_input.hpp"

namespace sharklab::firestorm {
namespace {

/// All the samples have the same grid.
std::string sampleWith(const std::string& first_line, const std::string& levels) {
  std::string text = first_line + '\n';
  for (int pair = 0; pair < 4; ++pair) {
    text += "1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1\n";
  }
  return text + levels + '\n';
}

}  // namespace

const ProblemInfo& Input::info() {
  static const ProblemInfo info{.id = "20058",
                                .slug = "firestorm",
                                .title = "Wizard Shark and the Firestorm",
                                .korean_titles = {"마법사 상어와 파이어스톰", "파이어스톰"},
                                .time_limit_seconds = 1,
                                .memory_limit_mb = 512,
                                .samples =
                                    {
                                        {sampleWith("3 1", "1"), "284\n64"},
                                        {sampleWith("3 2", "1 2"), "280\n64"},
                                        {sampleWith("3 5", "1 2 0 3 2"), "268\n64"},
                                        {sampleWith("3 10", "1 2 0 3 2 1 2 3 2 3"), "248\n62"},
                                    },
                                .format =
                                    "N:2..6 Q:1..1000\n"
                                    "repeat 2^N: ice[2^N]:0..100\n"
                                    "L[Q]:0..N\n"};
  return info;
}

Input Input::read(std::string_view bytes) {
  const Fields fields = Fields::of<Input>(bytes);
  return {fields.board("ice", 1 << fields.one("N")), fields.all("L")};
}

std::string Input::write() const {
  std::string text;
  appendLine(text, {std::countr_zero(static_cast<unsigned>(ice.rows)), static_cast<int>(levels.size())});
  appendGrid(text, ice);
  appendLine(text, levels);
  return text;
}

}  // namespace sharklab::firestorm
