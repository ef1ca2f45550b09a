// A GIF mixes pixels to stand for colours that it lacks, and the mix passes for lines and marks.
#pragma once

#include "vision/picture.hpp"

namespace demine::vision {

// Whether much of the picture is such a mix.
bool is_dithered(const Picture& picture);

// Rows of red, green and blue with the mix evened out, and edges kept.
std::vector<uint8_t> smoothed(const Picture& picture);

}  // namespace demine::vision
