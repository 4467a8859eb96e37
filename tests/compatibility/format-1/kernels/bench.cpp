#include <ctime>
#include <cstdio>
#include <cstdlib>

bool Twice() {
  const char* set = std::getenv("SUM_TWICE");
  return set && *set == '1';
}

int main() {
  volatile int sum = 0;
  const int steps = Twice() ? 40000000 : 20000000;
  const std::clock_t start = std::clock();
  for (int i = 0; i < steps; ++i) sum = sum ^ i;
  std::printf("case,kernel,value,unit\nsum,%s,%.0f,us\n", Twice() ? "SumTwice" : "SumOnce",
              1e6 * (std::clock() - start) / CLOCKS_PER_SEC);
}
