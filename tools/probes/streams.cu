// Events order kernels across streams.
#include "chain.h"

void probe() {
  Chain chain;
  chain.enqueue();
  chain.expectRounds("chain of kernels", 1);
}
