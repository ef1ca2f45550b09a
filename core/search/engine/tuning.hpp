// The search's thresholds. They change its speed, never its answers. benchmarks/ladder.py shows
// the effect of a change.
#pragma once

namespace demine::search::tuning {

// A frontier's layouts are listed once there are no more than this many for each row, plus a few.
constexpr Count kLayoutsPerRow = 32;
constexpr Count kLayoutsAlwaysListed = 2048;

// How many times larger than a state's rows a sheet may be. A guess splits the state once for each
// move and a safe dig only once, so a guess repays a new sheet sooner.
constexpr Count kSlackAtGuess = 3;
constexpr Count kSlackAtSafeDig = 8;

// Twins: the fewest layouts worth the look, and the rarest swap worth its place, as one in so many.
constexpr Count kFewestForTwins = 48;
constexpr Count kRarestSwap = 20000;

// The most layouts that go to the BlockSolver. It cannot take more than 64.
constexpr Count kMostInBlock = 64;

// The smallest states that go in the table, and that threads divide between them.
constexpr Count kFewestKeyed = 3;
constexpr Count kFewestShared = 1000;

// What each undecided neighbour adds to a guess's rank, in 1024ths of its floor.
constexpr Count kCrowdPenalty = 48;

// A part is asked for this percentage of its fair share. Asking for more saves coming back.
constexpr Count kSharePercent = 130;

// The weight of a part with a safe dig when shares are set, in eighths of one that must guess.
constexpr Count kSafePartWeight = 6;

// The fewest layouts for which greedy play comes first.
constexpr Count kFewestForGreedy = 10000;

}  // namespace demine::search::tuning
