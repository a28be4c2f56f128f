// Querying, splitting and describing SM resources, at sizes that any GPU can make.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/resources.expected -
#include "../Inputs/partition.h"

constexpr auto sm = CU_DEV_RESOURCE_TYPE_SM;

SCENARIO(query) {
  CUdevResource resource{};
  SEE(cuDeviceGetDevResource(0, &resource, sm));
  unsigned total = wholeDevice().sm.smCount;
  SEE(total == unsigned(attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)));
  SEE(primaryIsActive());
  SEE(cuDeviceGetDevResource(0, nullptr, sm));
  SEE(cuDeviceGetDevResource(-1, &resource, sm));
  SEE(cuDeviceGetDevResource(0, &resource, CU_DEV_RESOURCE_TYPE_INVALID));
  SEE(cuDeviceGetDevResource(0, &resource, bogus<CUdevResourceType>()));
  SEE(cuCtxGetDevResource(nullptr, &resource, sm));
  CUcontext primary = usePrimary();
  SEE(cuCtxGetDevResource(nullptr, &resource, sm));
  SEE(cuCtxGetDevResource(primary, &resource, sm));
  SEE(resource.sm.smCount == total);
  SEE(cuCtxGetDevResource(primary, nullptr, sm));
  SEE(cuCtxGetDevResource(primary, &resource, CU_DEV_RESOURCE_TYPE_INVALID));
  Split split;
  Partition part(split.groups);
  SEE(cuGreenCtxGetDevResource(nullptr, &resource, sm));
  SEE(cuGreenCtxGetDevResource(part.green, nullptr, sm));
  SEE(cuGreenCtxGetDevResource(part.green, &resource, CU_DEV_RESOURCE_TYPE_INVALID));
  SEE(part.resource().sm.smCount);
}

SCENARIO(dryRun) {
  CUdevResource whole = wholeDevice(), rest{}, groups[64]{};
  unsigned planned = 0, made = 64;
  SEE(cuDevSmResourceSplitByCount(nullptr, &planned, &whole, nullptr, 0, 16));
  SEE(cuDevSmResourceSplitByCount(groups, &made, &whole, &rest, 0, 16));
  SEE(planned == made);
  SEE(made * 16 + rest.sm.smCount == whole.sm.smCount);
  SEE(groups[made].type);
  planned = 1;
  rest.sm.smCount = 999;
  SEE(cuDevSmResourceSplitByCount(nullptr, &planned, &whole, &rest, 0, 16));
  SEE(planned == made);
  SEE(rest.sm.smCount == 999);
  SEE(cuDevSmResourceSplitByCount(nullptr, &planned, &whole, nullptr, 0, whole.sm.smCount + 1));
}

SCENARIO(sizes) {
  CUdevResource whole = wholeDevice(), rest{}, group{}, smallest{};
  unsigned count = 1, total = whole.sm.smCount;
  SEE(cuDevSmResourceSplitByCount(&smallest, &count, &whole, &rest, 0, 1));
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, &rest, 0, 0));
  SEE(group.sm.smCount == smallest.sm.smCount);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, &rest, 0, 23));
  SEE(group.sm.smCount);
  SEE(rest.sm.smCount == total - 24);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, &rest, 0, total - 1));
  SEE(group.sm.smCount == total);
  SEE(rest.type);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, &rest, 0, ~0U));
  SEE(count);
}

SCENARIO(splitFlags) {
  constexpr unsigned loose = CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING;
  constexpr unsigned clusters = CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE;
  CUdevResource whole = wholeDevice(), group{};
  unsigned count = 1;
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, loose, 5));
  SEE(group.sm.smCount);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, loose, 1));
  SEE(group.sm.smCount);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, clusters, 16));
  SEE(group.sm.smCount);
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, loose | clusters, 16));
  SEE(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, 0x40, 16));
}

SCENARIO(splitArguments) {
  CUdevResource whole = wholeDevice(), group{}, blank{};
  unsigned count = 1, none = 0;
  SEE(cuDevSmResourceSplitByCount(&group, nullptr, &whole, nullptr, 0, 16));
  SEE(cuDevSmResourceSplitByCount(&group, &count, nullptr, nullptr, 0, 16));
  SEE(cuDevSmResourceSplitByCount(&group, &count, &blank, nullptr, 0, 16));
  SEE(cuDevSmResourceSplitByCount(&group, &none, &whole, nullptr, 0, 16));
}

SCENARIO(splitAgain) {
  Split split;
  CUdevResource halves[2]{}, rest{};
  unsigned count = 2;
  SEE(cuDevSmResourceSplitByCount(halves, &count, &split.groups[0], &rest, 0, 8));
  SEE(cuDevSmResourceSplitByCount(halves, &count, &split.rest, &rest, 0, 8));
  SEE(cuDevSmResourceSplitByCount(nullptr, &count, &split.groups[0], nullptr, 0, 8));
  Partition parent(split.groups);
  CUdevResource again = parent.resource();
  count = 2;
  SEE(cuDevSmResourceSplitByCount(halves, &count, &again, &rest, 0, 8));
  SEE(count);
  SEE(rest.type);
  Partition left(&halves[0]), right(&halves[1]);
  Sms all = smsOf(parent.stream()), a = smsOf(left.stream()), b = smsOf(right.stream());
  SEE(a.size());
  SEE(b.size());
  SEE(disjoint(a, b) && within(a, all) && within(b, all));
  SEE(cuDevSmResourceSplitByCount(halves, &count, &again, &rest, 0, 17));
  NEED(cuCtxGetDevResource(parent.context, &again, sm));
  SEE(cuDevSmResourceSplitByCount(nullptr, &count, &again, nullptr, 0, 16));
  SEE(count);
  SEE(cuGreenCtxDestroy(parent.green));
  SEE(smsOf(left.stream()) == a);
}

SCENARIO(describing) {
  Split split, other;
  CUdevResource whole = wholeDevice(), blank{};
  CUdevResourceDesc descriptor = nullptr;
  SEE(cuDevResourceGenerateDesc(nullptr, split.groups, 1));
  SEE(cuDevResourceGenerateDesc(&descriptor, nullptr, 1));
  SEE(cuDevResourceGenerateDesc(&descriptor, &blank, 1));
  SEE(Partition(split.groups, 2).resource().sm.smCount);
  CUdevResource withRest[] = {split.groups[1], split.rest};
  SEE(Partition(withRest, 2).resource().sm.smCount == whole.sm.smCount - 16);
  CUdevResource twoSplits[] = {split.groups[0], other.groups[1]};
  SEE(cuDevResourceGenerateDesc(&descriptor, twoSplits, 2));
  CUdevResource withBlank[] = {split.groups[0], blank};
  SEE(cuDevResourceGenerateDesc(&descriptor, withBlank, 2));
  CUdevResource withWhole[] = {split.groups[0], whole};
  SEE(cuDevResourceGenerateDesc(&descriptor, withWhole, 2));
  CUdevResource twice[] = {split.groups[0], split.groups[0]};
  SEE(cuDevResourceGenerateDesc(&descriptor, twice, 2));
  SEE(Partition(twoSplits, 2).resource().sm.smCount);
  SEE(Partition(withWhole, 2).resource().sm.smCount == whole.sm.smCount);
}
