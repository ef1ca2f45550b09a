// The search's thresholds. They change its speed, never its answers. benchmarks/ladder.py shows
// the effect of a change.
#pragma once

namespace demine::search::tuning {

// A frontier's layouts are listed once there are no more than this many for each filling, plus a
// few.
constexpr Count kLayoutsPerFilling = 4;
constexpr Count kLayoutsAlwaysListed = 128;

// With more mines than this percentage of the cells in play, few digs are safe. Sheets then pay
// sooner, and are not worth turning into rows.
constexpr int kDensePercent = 20;
constexpr Count kLayoutsListedIfDense = 1000;

// A safe dig needs no counts, so its state keeps its fillings for longer.
constexpr Count kLayoutsPerFillingAtSafeDig = 3;

// How many times larger than a state's layouts a sheet may be. A guess splits the state once for
// each move and a safe dig only once, so a guess repays a new sheet sooner.
constexpr Count kSlackAtGuess = 2;
constexpr Count kSlackAtSafeDig = 4;

// The fewest layouts that are worth a look for twins.
constexpr Count kFewestForTwins = 500;

// The rarest swap worth its place. On a sparse board even those of six mines matter, since some
// line of play makes each of them likely.
constexpr double rarest_swap(double density) {
  const double three_mines = density * density * density;
  return std::min(three_mines * three_mines / 2, 1.0 / 20000);
}

// A state that must guess lists its twins if it has no more layouts than this for each pair of
// patterns and each 64 fillings, which is what a count would cost.
constexpr Count kLayoutsPerPatternPair = 16;
constexpr Count kMostTwinsListed = 1 << 24;

// Joining two groups of twins compares each layout of one with each of the other, and a narrow
// board has groups of thousands.
constexpr size_t kLargestClique = 16;

// A count leaves out the patterns that make fewer than one of so many pairs, and those that keep
// fewer than one in so many of their own pairs from earlier patterns.
constexpr Count kLeastShareOfTwins = 300;
constexpr Count kLeastShareUntaken = 4;

// The smallest part whose twins are worth counting.
constexpr Count kFewestCounted = 16;

// The candidates for swaps that a state is worth. An 8x8 board needs a tenth of the most.
constexpr Count kLayoutsPerDraft = 8;
constexpr Count kMostDrafts = 50000;

// The work that a state's guesses may take before it looks for swaps of its own, and the candidates
// that it then tries, which cost a quarter as much.
constexpr Count kPatience = 2000000, kEagerPatience = 100;
constexpr Count kDraftsOfItsOwn = 30000, kEagerDrafts = 100;

// The most layouts that go to the BlockSolver. It cannot take more than 64.
constexpr Count kMostInBlock = 64;

// The most rows that go to the Sieve, and the largest sheet that keeps its layouts as words for it.
constexpr Count kMostSifted = 160;
constexpr Count kMostInRows = 2048;

// The smallest states that go in the table, and that threads divide between them.
constexpr Count kFewestKeyed = 9;
constexpr Count kFewestShared = 4000;

// What each undecided neighbour adds to a guess's rank, in 1024ths of its floor.
constexpr Count kCrowdPenalty = 80;

// Lower comes first. A cell with few undecided neighbours is the likeliest to prove others safe.
constexpr Count guess_rank(Count floor, Count crowd) {
  return 64 * floor + crowd * (floor * kCrowdPenalty / 16 + 1);
}

// Looking ahead: the fewest layouts that repay it, and the guesses that it compares.
constexpr Count kFewestForLookAhead = 500;
constexpr size_t kMostLookedAt = 12;

// Where the first guess loses more than this percentage at once, every order costs about the same.
constexpr Count kRiskiestLookAhead = 17;

// It follows a part with at most so many safe digs, and at least one in so many of the layouts.
constexpr int kMostSafeDigsFollowed = 2;
constexpr Count kLookAheadGrainShare = 32;

// The weight of the next guess's risk, which also stands for those after it.
constexpr Count kNextRiskPercent = 150;

// A part is asked for this percentage of its fair share. Asking for more saves coming back.
constexpr Count kSharePercent = 125;

// Skims: the first grain as a share of the layouts, how much finer each next one is, and the
// finest. Below a guess the grain is coarser, since every other guess must prove as much.
constexpr Count kFirstGrainShare = 64;
constexpr Count kGrainStep = 16;
constexpr Count kFinestGrain = 1024;
constexpr Count kGrainBelowGuess = 8;

// A state that must guess is skimmed as if it were this many times as large.
constexpr Count kGuessSkimWeight = 2;

// The fewest layouts for which greedy play comes first.
constexpr Count kFewestForGreedy = 10000;

// From this many layouts a search may well be cut short, so it narrows its bounds from both sides
// before it goes for the answer. Each rung asks every move to lose one more layout in so many.
constexpr Count kFewestForRungs = 1 << 30;
constexpr Count kRungsInAllLayouts = 256;

// From this many, even greedy play takes long. It goes in passes, each of which leaves out
// fewer states. The first keeps those with about a 4000th of the layouts as their traffic.
constexpr Count kFewestForPasses = Count{1} << 34;
constexpr int kFirstPassBits = 12;
constexpr int kBitsPerPass = 2;

// Once a pass wins this percentage of the most that could be won, the whole game is in reach. Each
// pass goes over the states of those before it, so more of them would add up to a third to the
// work.
constexpr Count kPercentForWholeGame = 50;

}  // namespace demine::search::tuning
