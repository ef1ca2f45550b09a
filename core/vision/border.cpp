// What lies past a side of the board. It ends there only if the picture shows that it does.
#include "vision/extent.hpp"

namespace demine::vision {

// Whether the outermost `depth` pixels of a cell past `side` are like those of some board's cell.
bool Extent::begins_like_a_tile(Place place, int side, int depth) {
  const Traits& traits = survey_->at(place).traits;
  const auto known = inside();
  return std::any_of(known.begin(), known.end(), [&](Place other) {
    const auto& rim = survey_->at(other).traits.rim[side ^ 1];
    for (int at = 0; at < depth; ++at)
      if (apart(traits.rim[side ^ 1][at], rim[at]) > 30) return false;
    return true;
  });
}

// Whether the last row's blank tiles pale into what lies past them, as where a board scrolls away.
bool Extent::fades(int side) {
  const int axis = axis_of(side), inward = side % 2 ? -1 : 1;
  const auto at_depth = [&](Place place, int depth) {
    const uint8_t* at = from_side(survey_->at(place).tile, side, depth, kSide / 2);
    return Colour{at[0], at[1], at[2]};
  };
  int faded = 0, compared = 0;
  for (const Place outside : beyond(side)) {
    Place last = outside, before = outside;
    last[axis] += inward, before[axis] += 2 * inward;
    const Colour face = at_depth(last, kSide - 5), page = at_depth(outside, kSide - 3);
    if (apart(face, at_depth(before, 2)) > kSameFace || apart(face, page) < kMarked) continue;
    ++compared;
    const auto pale_depth = [&](Place place) {
      int count = 0;
      for (int depth = 0; depth < kSide / 2; ++depth) {
        const int left = apart(at_depth(place, depth), page);
        count += left > 2 * kSameFace && left < apart(face, page) - 2 * kSameFace;
      }
      return count;
    };
    faded += pale_depth(last) >= pale_depth(before) + 3;
  }
  return compared >= 3 && 4 * faded > 3 * compared;
}

double Extent::room_past(int side) const {
  const int axis = axis_of(side);
  return survey_->room(axis, side % 2 ? cells_[axis].to : cells_[axis].from, side % 2);
}

// A narrow strip is poor evidence of a frame in a picture that is cropped on another side.
std::array<Border, 4> Extent::borders() {
  constexpr double kNarrow = 9;
  std::array<Border, 4> found{border(0), border(1), border(2), border(3)};
  if (std::count(found.begin(), found.end(), Border::kEnds) == 4) return found;
  for (int side = 0; side < 4; ++side)
    if (found[side] == Border::kEnds && room_past(side) < kNarrow) found[side] = Border::kUnseen;
  return found;
}

Border Extent::border(int side) {
  const int axis = axis_of(side);
  const double room = room_past(side);
  const auto places = beyond(side);
  const auto share_of = [&](auto holds) {
    return static_cast<double>(std::count_if(places.begin() + 1, places.end(), holds)) /
           static_cast<double>(places.size() - 1);
  };
  if (fades(side)) return Border::kGoesOn;
  if (room < 2.5) return Border::kUnseen;
  if (room < 6) {
    const int depth = std::min(3, static_cast<int>(room - 0.5));
    const auto is_like = [&](Place place) { return begins_like_a_tile(place, side, depth); };
    return share_of(is_like) > 0.5 ? Border::kUnseen : Border::kEnds;
  }
  // Do the lines between the cells go on, as strong as they are in the last row?
  const int depth = std::min(9, static_cast<int>(room));
  const auto line_in = [&](Place place, int from, int to) {
    return side % 2 ? survey_->line_part(place, 1 - axis, from, to)
                    : survey_->line_part(place, 1 - axis, kSide - to, kSide - from);
  };
  const auto last_of = [&](Place place) { return place[axis] += side % 2 ? -1 : 1, place; };
  std::vector<float> own;
  for (size_t at = 1; at < places.size(); ++at)
    own.push_back(line_in(last_of(places[at]), 4, depth));
  const float faintest = std::clamp(0.25f * quantile(own, 0.25), kFaintestLine + 0.5f, 10.0f);
  const auto is_ruled = [&](Place place) {
    // Dashes and wide gaps leave a cell's corners bare.
    const int reach = std::min(16, static_cast<int>(room));
    return line_in(place, 4, depth) > faintest ||
           (reach > 10 && !has_room(side) && line_in(place, 8, reach) > 2 * faintest);
  };
  if (share_of(is_ruled) >= 0.5) return Border::kGoesOn;
  // A view that scrolls may show only a sliver of the next row.
  const auto is_sliver = [&](Place place) {
    return line_in(place, 2, 3) > std::max(kClearLine, 0.6f * line_in(last_of(place), 4, 9));
  };
  if (share_of(is_sliver) >= 0.5) return Border::kGoesOn;
  const auto covers = seamless_covers();
  const auto is_covered = [&](Place place) {
    const uint8_t* at = from_side(survey_->at(place).tile, side ^ 1, 5, kSide / 2);
    return has_colour(covers, {at[0], at[1], at[2]});
  };
  if (share_of(is_covered) > 0.3) return Border::kGoesOn;
  // Open cells with no lines may look just like the page. Then only a cover shows where they end,
  // since no 0 could stand beside it, and only if the next row is in full view.
  const Support past = support_beyond(side);
  const bool is_proved = past.has_clear_edge && has_room(side);
  if (past.joined > 0.5 && !is_proved && support_of_last(side).ruled < kMostlyRuled)
    return Border::kUnseen;
  // Another window may hide most of the next row, and leave a few whole cells.
  for (size_t at = 1, run = 0; at < places.size() && has_room(side); ++at) {
    const bool is_whole = survey_->line(places[at], 1 - axis) > 2 * faintest &&
                          begins_like_a_tile(places[at], side, 3);
    run = is_whole ? run + 1 : 0;
    if (run == 3) return Border::kGoesOn;
  }
  return Border::kEnds;
}

}  // namespace demine::vision
