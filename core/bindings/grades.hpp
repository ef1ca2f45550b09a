// Grades cross to and from Python as their places in the order of rules.
#pragma once

#include <algorithm>

#include "deduce/step.hpp"

namespace demine::bindings {

inline deduce::Rule as_grade(int place) {
  const auto hardest = static_cast<int>(deduce::Rule::kEnumeration);
  return static_cast<deduce::Rule>(std::clamp(place, 0, hardest));
}

}  // namespace demine::bindings
