// Compute capability 8.x's splitting rules, and seeded properties of any split on any card.
// REQUIRES: simulator
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: %run %t | FileCheck %s
// RUN: env REDSCALE_SIM_SMS=42 %run %t properties | FileCheck %s --check-prefix=ANY
// RUN: env REDSCALE_SIM_SMS=35 %run %t properties | FileCheck %s --check-prefix=ANY
// RUN: env REDSCALE_SIM_SMS=96 %run %t properties | FileCheck %s --check-prefix=ANY
// RUN: env REDSCALE_SIM_SMS=3 %run %t properties | FileCheck %s --check-prefix=ANY
#include "../Inputs/partition.h"

#include <map>
#include <random>

constexpr unsigned loose = CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING;

static void plan(unsigned minimum, unsigned flags = 0) {
  CUdevResource whole = wholeDevice(), groups[48], rest;
  unsigned count = 48;
  NEED(cuDevSmResourceSplitByCount(groups, &count, &whole, &rest, flags, minimum));
  std::printf("  %u: %u of %u, %u left\n", minimum, count, groups[0].sm.smCount, rest.sm.smCount);
}

// CHECK-LABEL: rules
SCENARIO(rules) {
  plan(0);        // CHECK-NEXT: 0: 12 of 4, 0 left
  plan(3);        // CHECK-NEXT: 3: 12 of 4, 0 left
  plan(5);        // CHECK-NEXT: 5: 8 of 6, 0 left
  plan(9);        // CHECK-NEXT: 9: 4 of 10, 8 left
  plan(25);       // CHECK-NEXT: 25: 1 of 26, 22 left
  plan(47);       // CHECK-NEXT: 47: 1 of 48, 0 left
  plan(1, loose); // CHECK-NEXT: 1: 24 of 2, 0 left
}

static Sms smsOfResource(CUdevResource resource) {
  Partition part(&resource);
  Sms used = smsOf(part.stream());
  NEED(cuGreenCtxDestroy(part.green));
  return used;
}

/// On a full gfx1100, SM n is on shader engine n % 6.
static bool isEven(const Sms &sms) {
  std::map<unsigned, unsigned> perEngine;
  for (unsigned sm : sms)
    ++perEngine[sm % 6];
  return std::all_of(perEngine.begin(), perEngine.end(),
                     [&](auto entry) { return entry.second == perEngine.begin()->second; });
}

// CHECK-LABEL: shaderEngines
SCENARIO(shaderEngines) {
  usePrimary();
  CUdevResource whole = wholeDevice(), group, rest;
  int even = 0;
  for (unsigned size : {6, 8, 12, 16, 18, 24, 32, 36, 40}) {
    unsigned one = 1;
    NEED(cuDevSmResourceSplitByCount(&group, &one, &whole, &rest, 0, size));
    even += isEven(smsOfResource(group)) && isEven(smsOfResource(rest));
  }
  SEE(even); // CHECK-NEXT: even: 9
}

/// Splits `input` at random, checks the parts by running on them, and splits one of them again.
static void checkSplit(CUdevResource input, const Sms &inputSms, std::mt19937 &random, int depth) {
  unsigned minimum = random() % (input.sm.smCount + 1), flags = random() % 3;
  unsigned wanted = random() % 5 + 1, count = wanted, possible = 0;
  std::vector<CUdevResource> parts(count);
  CUdevResource rest;
  NEED(cuDevSmResourceSplitByCount(nullptr, &possible, &input, nullptr, flags, minimum));
  NEED(cuDevSmResourceSplitByCount(parts.data(), &count, &input, &rest, flags, minimum));
  NEED(count != std::min(wanted, possible));
  parts.resize(count);
  for (const CUdevResource &group : parts)
    NEED(group.sm.smCount < minimum || group.sm.smCount != parts[0].sm.smCount);
  if (rest.type != CU_DEV_RESOURCE_TYPE_INVALID)
    parts.push_back(rest);

  Sms all;
  std::vector<Sms> used;
  for (const CUdevResource &part : parts) {
    used.push_back(smsOfResource(part));
    NEED(used.back().size() != part.sm.smCount || !disjoint(used.back(), all));
    all.insert(used.back().begin(), used.back().end());
  }
  NEED(all != inputSms);
  if (size_t next = random() % parts.size(); depth > 0)
    checkSplit(Partition(&parts[next]).resource(), used[next], random, depth - 1);
}

// CHECK-LABEL: properties
// CHECK-NEXT: 12 seeds hold
// ANY: 12 seeds hold
SCENARIO(properties) {
  usePrimary();
  Sms all = smsOf(nullptr);
  NEED(all.size() != wholeDevice().sm.smCount);
  unsigned seed = 0;
  for (; seed < 12; ++seed) {
    std::mt19937 random(seed);
    checkSplit(wholeDevice(), all, random, 2);
  }
  std::printf("  %u seeds hold\n", seed);
}
