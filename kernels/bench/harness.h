// The cases, the command line, the clock and the CSV output, shared by our benchmark and the peer's so that both are
// measured the same way.
#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "../tests/reference.h"

namespace harness {

// A graph holds this many products, each with its own weights, so that weights come from memory and not from a cache.
constexpr int kProducts = 32;
// A repetition queues the graph this many times and waits once, which hides the cost of launching it.
constexpr int kReplays = 4;
constexpr int kWarmUps = 3;

struct Case {
  kq_format format;
  int m, n, k;

  std::string Name() const {
    return reference::Name(format) + (" M=" + std::to_string(m)) + " N=" + std::to_string(n) +
           " K=" + std::to_string(k);
  }
};

struct Options {
  std::vector<Case> cases;
  bool copy = false;
  int repetitions = 9;
};

[[noreturn]] inline void Usage(const char* program, const std::string& problem) {
  fprintf(problem.empty() ? stdout : stderr,
          "%susage: %s [--format Q4_K|Q6_K] [--repetitions R] [decode] [prefill] [copy] [MxNxK]...\n"
          "Writes case,kernel,device,value,unit: a row for each repetition. By default: decode prefill.\n",
          problem.empty() ? "" : (problem + "\n").c_str(), program);
  exit(problem.empty() ? 0 : 2);
}

inline Options Parse(int argc, char** argv) {
  Options options;
  std::vector<kq_format> formats = {KQ_Q4_K, KQ_Q6_K};
  const std::vector<Case> decode = {{{}, 1, 5120, 17408}};
  const std::vector<Case> prefill = {{{}, 128, 3072, 2048}, {{}, 128, 12288, 2048}, {{}, 128, 2048, 6144}};
  std::vector<Case> shapes;
  const auto add = [&](const std::vector<Case>& more) { shapes.insert(shapes.end(), more.begin(), more.end()); };
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i], next = i + 1 < argc ? argv[i + 1] : "";
    Case shape = {};
    char rest;
    if (word == "--help" || word == "-h") {
      Usage(argv[0], "");
    } else if (word == "--format") {
      if (next != "Q4_K" && next != "Q6_K") Usage(argv[0], "--format takes Q4_K or Q6_K");
      formats = {next == "Q4_K" ? KQ_Q4_K : KQ_Q6_K}, ++i;
    } else if (word == "--repetitions") {
      if (sscanf(next.c_str(), "%6d%c", &options.repetitions, &rest) != 1 || options.repetitions < 1) {
        Usage(argv[0], "--repetitions takes a positive number");
      }
      ++i;
    } else if (word == "decode" || word == "prefill") {
      add(word == "decode" ? decode : prefill);
    } else if (word == "copy") {
      options.copy = true;
    } else if (sscanf(argv[i], "%7dx%7dx%7d%c", &shape.m, &shape.n, &shape.k, &rest) == 3) {
      if (shape.m < 1 || shape.n < 1 || shape.k < 1 || shape.k % 256) {
        Usage(argv[0], word + ": M, N and K must be positive, and K a multiple of 256");
      }
      add({shape});
    } else {
      Usage(argv[0], "unknown argument: " + word);
    }
  }
  if (shapes.empty() && !options.copy) add(decode), add(prefill);
  for (kq_format format : formats) {
    for (Case shape : shapes) options.cases.push_back({format, shape.m, shape.n, shape.k});
  }
  return options;
}

inline void PrintHeader() { puts("case,kernel,device,value,unit"); }

// Prints the time of one of the `units` that `queue` queues, once for each repetition.
template <typename Queue, typename Wait>
void Time(const std::string& name, const std::string& kernel, const std::string& device, int repetitions, int units,
          Queue queue, Wait wait) {
  for (int repetition = -kWarmUps; repetition < repetitions; ++repetition) {
    const auto start = std::chrono::steady_clock::now();
    for (int replay = 0; replay < kReplays; ++replay) queue();
    wait();
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;
    if (repetition < 0) continue;
    printf("%s,\"%s\",\"%s\",%.3f,us\n", name.c_str(), kernel.c_str(), device.c_str(),
           took.count() / (kReplays * units));
  }
}

// A fast wrong answer is no result: this checks a sample of rows, and ends the program if one is off.
inline void Verify(const Case& c, const std::vector<uint8_t>& weights, const std::vector<float>& activations,
                   const std::vector<float>& out, double tolerance) {
  const double error = reference::WorstError(c.format, c.m, c.n, c.k, weights, activations, out, c.n / 16 + 1);
  if (error <= tolerance) return;
  fprintf(stderr, "%s: wrong result (error %g)\n", c.Name().c_str(), error);
  exit(1);
}

}  // namespace harness
