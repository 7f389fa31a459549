// The standard game with the steward's strategy, as a bare loop: no events, no views, no checks.
// Usage: steward GAMES. Prints the games a second and the mean score as JSON.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>

static int between(std::mt19937& luck, int low, int high) {
  return low + static_cast<int>((static_cast<uint64_t>(luck()) * (high - low + 1)) >> 32);
}

static int play(uint32_t seed) {
  std::mt19937 luck(seed);
  int people = 100, grain = 2800, acres = 1000, price = 19, toll = 0;
  for (int year = 1; year <= 10; year++) {
    int spare = grain + acres * price - 20 * people;
    int kept = (spare - 20 * people) / price;
    if (kept < 10 * people) kept = std::max(0, spare / (price + 2));
    grain += (acres - kept) * price;
    acres = kept;
    int fed = std::min(grain, 20 * people);
    grain -= fed;
    int planted = std::min({acres, 10 * people, grain / 2});
    grain -= 2 * planted;

    if (between(luck, 0, 99) < 15) people -= people / 2;
    int starved = std::max(0, people - fed / 20);
    if (100 * starved > 45 * people) return 0;
    toll += (100 * starved + people - 1) / people;
    people -= starved;
    if (starved == 0) people += (20 * acres + grain) / (100 * people) + 1;
    grain += planted * between(luck, 1, 6);
    bool rats = between(luck, 0, 99) < 40;
    int percent = between(luck, 10, 30);
    if (rats) grain -= grain * percent / 100;
    price = between(luck, 17, 23);
  }
  if (toll > 330 || acres < 7 * people) return 1;
  if (toll > 100 || acres < 9 * people) return 2;
  return toll > 30 || acres < 10 * people ? 3 : 4;
}

int main(int, char** words) {
  const long games = std::atol(words[1]);
  const auto began = std::chrono::steady_clock::now();
  long stars = 0;
  for (long game = 0; game < games; game++) stars += play(static_cast<uint32_t>(game));
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::printf("{\"gamesPerSecond\":%.0f,\"meanScore\":%.4f}\n", games / took.count(), 1.0 * stars / games);
}
