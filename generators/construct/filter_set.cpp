#include "generators/construct/filter_set.hpp"

#include <algorithm>

namespace sharklab::generators {

FilterSet::Running& FilterSet::filterOf(const Expression& condition) {
  auto running = std::ranges::find(filters_, &condition, &Running::condition);
  if (running == filters_.end()) {
    running = filters_.insert(running, {&condition});
  }
  const int block = condition.walked.back();
  const Pass offset = progress_.place.passOf(block) - progress_.place.within(block, condition.scope).begin;
  const auto move_to = [&](Pass wanted) {
    for (const int walked : condition.walked) {
      const format::Passes passes = progress_.place.within(walked, condition.scope);
      progress_.place.moveTo(walked, passes.begin + wanted);
    }
  };
  if (running->recorded != offset) {
    std::erase(dictating_, running->filter.get());
    running->filter = filterFor(condition, progress_, chooser_, rng_);
    progress_.place.spend(offset, condition.at);
    for (Pass earlier = 0; earlier < offset && running->filter; ++earlier) {
      move_to(earlier);
      if (running->filter->accepts()) {
        running->filter->record();
      }
    }
    running->recorded = offset;
    move_to(offset);
  } else if (condition.walked.size() > 1) {
    move_to(offset);
  }
  return *running;
}

const Expression* FilterSet::refusalOf(int block) {
  for (const Expression* condition : progress_.plan.blocks[block].filtered) {
    if (Running& running = filterOf(*condition); running.filter && !running.filter->accepts()) {
      ++running.refusals;
      if (running.refusals > 1 || !chooser_.isRandom()) {
        running.filter->redirect();
        std::erase(dictating_, running.filter.get());
        dictating_.push_back(running.filter.get());
      }
      return condition;
    }
  }
  for (Running& running : filters_) {
    if (running.condition->walked.back() == block) {
      if (running.filter) {
        running.filter->record();
      }
      ++*running.recorded;
    }
  }
  endRefusals(block);
  return nullptr;
}

void FilterSet::endRefusals(int block) {
  for (Running& running : filters_) {
    if (running.refusals > 0 && running.condition->walked.back() == block) {
      running.refusals = 0;
      std::erase(dictating_, running.filter.get());
    }
  }
}

void FilterSet::rewind() {
  std::ranges::for_each(dictating_, &Filter::rewind);
}

void FilterSet::forgetInside(int block) {
  for (Running& running : filters_) {
    if (const int walked = running.condition->walked.back();
        walked != block && progress_.plan.format.encloses(block, walked)) {
      running.recorded.reset();
    }
  }
}

}  // namespace sharklab::generators
