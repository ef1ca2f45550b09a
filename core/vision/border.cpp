// What lies past a side of the board. It ends there only if the picture shows that it does.
#include "vision/extent.hpp"

namespace demine::vision {
namespace {

// Compression leaves ripples on a margin: of so many levels, and more within a block of an edge.
constexpr int kRipple = 20, kBlock = 8;
constexpr int kLeastMargin = 3;

Colour colour_at(const Picture& picture, int axis, int line, int along) {
  return colour_of(picture.row(axis ? line : along) + (axis ? along : line) * picture.channels);
}

// Of a column (on axis 0) or a row, the share that has the colour.
double share_in(const Picture& picture, int axis, int line, Span along, const Colour& colour) {
  int same = 0, count = 0;
  for (int at = along.from; at < along.to; at += along.size() / 128 + 1, ++count)
    same += apart(colour_at(picture, axis, line, at), colour) <= kRipple;
  return static_cast<double>(same) / count;
}

}  // namespace

Window content_of(const Picture& picture) {
  const Window whole{Span{0, picture.width}, Span{0, picture.height}};
  Window content = whole;
  std::array<Colour, 4> margins;
  std::array<bool, 4> is_trimmed;
  const auto outermost = [&](int side) {
    const Span span = content[side < 2];
    return side % 2 ? span.to - 1 : span.from;
  };
  const auto share_of_margin = [&](int side) {
    return share_in(picture, side < 2, outermost(side), content[side >= 2], margins[side]);
  };
  for (int side = 0; side < 4; ++side) {
    Span& span = content[side < 2];
    margins[side] = colour_at(picture, side < 2, outermost(side), content[side >= 2].from);
    const Span before = span;
    while (span.size() > kBlock && share_of_margin(side) > 0.9) side % 2 ? --span.to : ++span.from;
    is_trimmed[side] = before.size() - span.size() >= kLeastMargin;
    if (!is_trimmed[side]) span = before;
  }
  for (int side = 0; side < 4; ++side) {
    Span& span = content[side < 2];
    for (int rippled = 0; is_trimmed[side] && share_of_margin(side) > 0.5; ++rippled) {
      if (rippled == kBlock || span.size() == 1) return whole;
      side % 2 ? --span.to : ++span.from;
    }
  }
  return content;
}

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
    return colour_of(from_side(survey_->at(place).tile, side, depth, kSide / 2));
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

// Whether there are more of the board's cells past something that hides most of the next rows, such
// as a window or a tooltip: a few in a row that the lines part, or a mark that the board has too.
bool Extent::resumes(int side) {
  constexpr int kFarthest = 5;
  const int along = 1 - axis_of(side);
  const float faintest = std::max(2 * kFaintestLine, 0.5f * usual_line_);
  Extent ahead = *this;
  for (int row = 0; row < kFarthest && ahead.has_room(side); ++row, ahead.move(side, 1)) {
    const auto places = ahead.beyond(side);
    for (size_t at = 0, run = 0; at < places.size(); ++at) {
      const bool is_whole = row == 0 && at > 0 && survey_->line(places[at], along) > faintest &&
                            begins_like_a_tile(places[at], side, 3);
      run = is_whole ? run + 1 : 0;
      if (run == 3 || has_known_mark(places[at])) return true;
    }
  }
  return false;
}

bool Extent::has_colours_of_cells(int side) {
  const auto places = beyond(side), known = inside();
  const auto is_like_a_cell = [&](Place place) {
    return std::any_of(known.begin(), known.end(), [&](Place other) {
      const auto differs_at = [&](int depth) {
        const uint8_t *own = from_side(survey_->at(place).tile, side ^ 1, depth, 5),
                      *due = from_side(survey_->at(other).tile, side ^ 1, depth, 5);
        return apart(colour_of(own), colour_of(due)) > 2 * kSameFace;
      };
      return !differs_at(1) && !differs_at(3) && !differs_at(6);
    });
  };
  return 2 * std::count_if(places.begin(), places.end(), is_like_a_cell) > std::ssize(places);
}

double Extent::room_past(int side) const {
  const int axis = axis_of(side);
  return survey_->room(axis, side % 2 ? cells_[axis].to : cells_[axis].from, side % 2);
}

std::array<Border, 4> Extent::borders(const Window& content) {
  constexpr double kNarrow = 9, kWhole = 20, kUneven = 3;
  std::array<Border, 4> found{border(0), border(1), border(2), border(3)};
  const bool is_cropped = std::count(found.begin(), found.end(), Border::kEnds) < 4;
  std::array<double, 4> margins, frames;
  double frame = 0;
  for (int side = 0; side < 4; ++side) {
    const Span span = content[axis_of(side)];
    margins[side] = survey_->room_at(axis_of(side), side % 2 ? span.to : span.from, side % 2);
    frames[side] = room_past(side) - margins[side];
    // A frame is as wide on every side, but for the top with its heading. A wide stretch
    // that runs to the picture's edge is the page.
    const bool is_frame = margins[side] > 0 || frames[side] < 1.5 * kSide;
    if (side > 0 && is_frame && found[side] == Border::kEnds) frame = std::max(frame, frames[side]);
  }
  // A margin was added after a crop if it meets a part of a cell, or a side that lacks the frame.
  bool is_padded = false;
  for (int side = 0; side < 4; ++side) {
    const bool lacks_frame = frames[side] < std::min(kNarrow, frame - kUneven);
    is_padded |= margins[side] > 0 && (found[side] == Border::kGoesOn || lacks_frame);
  }
  // In a cropped picture, a strip is no end if it is narrow, or has the colours of a part of a row.
  for (int side = 0; side < 4 && (is_cropped || is_padded); ++side) {
    if (found[side] != Border::kEnds) continue;
    const double strip = is_padded ? frames[side] : room_past(side);
    if (strip < kNarrow || (strip < kWhole && has_colours_of_cells(side)))
      found[side] = Border::kUnseen;
  }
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
    return has_colour(covers, colour_of(at));
  };
  if (share_of(is_covered) > 0.3) return Border::kGoesOn;
  // Open cells with no lines may look just like the page. Then only a cover shows where they end,
  // since no 0 could stand beside it, and only if the next row is in full view.
  const Support past = support_beyond(side);
  const bool is_proved = past.has_clear_edge && has_room(side);
  if (past.joined > 0.5 && !is_proved && support_of_last(side).ruled < kMostlyRuled)
    return Border::kUnseen;
  return resumes(side) ? Border::kGoesOn : Border::kEnds;
}

}  // namespace demine::vision
