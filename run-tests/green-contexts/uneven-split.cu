// cuDevSmResourceSplit and the other resources of CUDA 13.1. The expected values are those of its
// documentation for compute capability 8.x.
// RUN: %compile --cuda-api=13.1 -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

using Request = CU_DEV_SM_RESOURCE_GROUP_PARAMS;
constexpr unsigned backfill = CU_DEV_SM_RESOURCE_GROUP_BACKFILL;

static Request request(unsigned sms, unsigned together = 0, unsigned flags = 0) {
  return {sms, together, 0, flags, {}};
}

static CUresult split(std::vector<Request> requests, CUdevResource input = wholeDevice()) {
  std::vector<CUdevResource> groups(requests.size() + 1);
  return cuDevSmResourceSplit(groups.data(), requests.size(), &input, nullptr, 0, requests.data());
}

// CHECK-LABEL: {{^}}confinement
SCENARIO(confinement) {
  usePrimary();
  CUdevResource whole = wholeDevice(), groups[3], rest;
  Request requests[] = {request(2), request(10, 2), request(16)};
  NEED(cuDevSmResourceSplit(groups, 3, &whole, &rest, 0, requests));
  CUstream stream = Partition(&groups[1]).stream();
  Sms a = smsOf(Partition(&groups[0]).stream()), b = smsOf(stream),
      c = smsOf(Partition(&groups[2]).stream()), all = smsOf(Partition(&rest).stream());
  SEE(a.size()); // CHECK-NEXT: : 2{{$}}
  SEE(b.size()); // CHECK-NEXT: : 10{{$}}
  SEE(c.size()); // CHECK-NEXT: : 16{{$}}
  SEE(all.size() == rest.sm.smCount && all.size() + 28 == whole.sm.smCount); // CHECK-NEXT: : yes
  for (const Sms &part : {a, b, c})
    all.insert(part.begin(), part.end());
  SEE(all.size() == whole.sm.smCount);      // CHECK-NEXT: : yes
  SEE(groups[0].sm.smCoscheduledAlignment); // CHECK-NEXT: : 2{{$}}

  CUdevResource found;
  NEED(cuStreamGetDevResource(stream, &found, CU_DEV_RESOURCE_TYPE_SM));
  SEE(smsOf(Partition(&found).stream()) == b); // CHECK-NEXT: : yes
  NEED(cuStreamGetDevResource(nullptr, &found, CU_DEV_RESOURCE_TYPE_SM));
  SEE(found.sm.smCount == whole.sm.smCount); // CHECK-NEXT: : yes
  // CHECK-NEXT: : CUDA_ERROR_INVALID_RESOURCE_TYPE
  SEE(cuStreamGetDevResource(stream, &found, CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG));

  NEED(cuDevSmResourceSplit(groups, 1, &rest, &rest, 0, requests));
  Sms again = smsOf(Partition(groups).stream());
  SEE(again.size() == 2 && disjoint(again, a) && disjoint(again, b) && disjoint(again, c));
  // CHECK-NEXT: : yes
}

// CHECK-LABEL: {{^}}discovery
SCENARIO(discovery) {
  CUdevResource whole = wholeDevice(), groups[2], rest;
  Request requests[] = {request(8), request(0, 0, backfill), request(0)};
  NEED(cuDevSmResourceSplit(nullptr, 3, &whole, nullptr, 0, requests));
  SEE(requests[1].smCount + 8 == whole.sm.smCount); // CHECK-NEXT: : yes
  SEE(requests[2].smCount);                         // CHECK-NEXT: : 0{{$}}
  NEED(cuDevSmResourceSplit(groups, 2, &whole, &rest, 0, requests));
  SEE(groups[1].sm.smCount == requests[1].smCount); // CHECK-NEXT: : yes
  SEE(groups[1].sm.flags == backfill);              // CHECK-NEXT: : yes
  SEE(rest.type == CU_DEV_RESOURCE_TYPE_INVALID);   // CHECK-NEXT: : yes
}

// CHECK-LABEL: {{^}}refusals
SCENARIO(refusals) {
  CUdevResource whole = wholeDevice(), group;
  Request one = request(8), reserved = one;
  reserved.reserved[11] = 1;
  // CHECK-COUNT-6: : CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION
  SEE(split({request(7)}));
  SEE(split({request(8, 4)}));
  SEE(split({request(~1U)}));
  SEE(split({request(0), request(2)}));
  SEE(split({request(0), request(0)}));
  SEE(split({one}, Split().groups[0]));
  // CHECK-COUNT-4: : CUDA_ERROR_INVALID_VALUE
  SEE(split({reserved}));
  SEE(split({request(8, 0, 2)}));
  SEE(cuDevSmResourceSplit(&group, 0, &whole, nullptr, 0, &one));
  SEE(cuDevSmResourceSplit(&group, 1, &whole, nullptr, 1, &one));
  SEE(split({one}, {})); // CHECK-NEXT: : CUDA_ERROR_INVALID_RESOURCE_TYPE
}

static CUdevResource balanced(unsigned concurrency) {
  CUdevResource resource{};
  resource.type = CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG;
  resource.wqConfig = {0, concurrency, CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED};
  return resource;
}

// CHECK-LABEL: {{^}}workqueueLimit
SCENARIO(workqueueLimit) {
  usePrimary();
  CUdevResource resources[] = {Split().groups[0], balanced(6)}, found;
  Partition part(resources, 2);
  NEED(cuGreenCtxGetDevResource(part.green, &found, CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG));
  SEE(found.wqConfig.wqConcurrencyLimit); // CHECK-NEXT: : 6{{$}}
  SEE(found.wqConfig.sharingScope);       // CHECK-NEXT: : 1{{$}}
  NEED(cuDeviceGetDevResource(0, &found, CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG));
  SEE(found.wqConfig.sharingScope);                                         // CHECK-NEXT: : 0{{$}}
  SEE(smsOf(part.stream()).size());                                         // CHECK-NEXT: : 16{{$}}
  SEE(Partition(&found).resource().sm.smCount == wholeDevice().sm.smCount); // CHECK-NEXT: : yes

  // Six streams are more than a green context runs at once by default.
  Gate gate;
  for (int held = 0; held < 5; ++held)
    gate.hold(part.stream());
  CUstream sixth = part.stream();
  int *flag = pinnedArray<int>(1);
  raiseFlag<<<1, 1, 0, sixth>>>(flag);
  NEED(cudaStreamSynchronize(sixth));
  SEE(*flag); // CHECK-NEXT: : 1{{$}}
}

// CHECK-LABEL: {{^}}sharedWorkqueue
SCENARIO(sharedWorkqueue) {
  usePrimary();
  Split split;
  CUdevResource resources[] = {split.groups[0], balanced(1)};
  Partition lender(resources, 2);
  NEED(cuGreenCtxGetDevResource(lender.green, &resources[1], CU_DEV_RESOURCE_TYPE_WORKQUEUE));
  Partition borrower(resources, 2);
  resources[0] = split.groups[1];
  Partition elsewhere(resources, 2);
  SEE(disjoint(smsOf(elsewhere.stream()), smsOf(lender.stream()))); // CHECK-NEXT: : yes
  {
    Gate gate;
    gate.hold(lender.stream());
    SEE(gate.passes(borrower.stream())); // CHECK-NEXT: : no
  }

  CUdevResourceDesc descriptor = nullptr;
  CUdevResource twice[] = {resources[1], balanced(1)}, badScope = balanced(1);
  badScope.wqConfig.sharingScope = bogus<CUdevWorkqueueConfigScope>();
  // CHECK-COUNT-3: : CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION
  SEE(cuDevResourceGenerateDesc(&descriptor, twice, 2));
  SEE(cuDevResourceGenerateDesc(&descriptor, &badScope, 1));
  NEED(cuGreenCtxDestroy(lender.green));
  SEE(cuDevResourceGenerateDesc(&descriptor, resources, 2));
  SEE(smsOf(borrower.stream()).size()); // CHECK-NEXT: : 16{{$}}
}
