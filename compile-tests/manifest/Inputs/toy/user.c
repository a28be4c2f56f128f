// Calls libtoy as a C program would. Each failed expectation is printed.
#include <stdio.h>
#include <string.h>
#include <toy.h>

static int failures;

static void expect(int holds, const char *text) {
  if (!holds)
    printf("wrong: %s\n", text);
  failures += !holds;
}

#define EXPECT(condition) expect(condition, #condition)
#define SUCCEEDS(call) ((call) == TOY_STATUS_SUCCESS)
#define HAS_TYPE(function, ...)                                                                    \
  _Static_assert(__builtin_types_compatible_p(__typeof__(function), toyStatus_t(__VA_ARGS__)),     \
                 #function)

HAS_TYPE(toySnrm2, toyHandle_t, int, const float *, float *);
HAS_TYPE(toyScnrm2, toyHandle_t, int, const toyComplex *, float *);
HAS_TYPE(toyDznrm2_64, toyHandle_t, int64_t, const toyDoubleComplex *, double *);
HAS_TYPE(toyIcamax, toyHandle_t, int, const toyComplex *, int *);
HAS_TYPE(toyIcamax_64, toyHandle_t, int64_t, const toyComplex *, int64_t *);
HAS_TYPE(toyDinvert_64, toyHandle_t, int64_t, double *, int *);
HAS_TYPE(toyReserve_64, toyHandle_t, int64_t);

static void checkFamilies(toyHandle_t handle) {
  const float s[] = {3, -4};
  const double d[] = {5, 12};
  const toyComplex c[] = {{1, 2}, {4, 10}};
  const toyDoubleComplex z[] = {{2, 3}, {0, 6}};
  float single = 0;
  double twice = 0;
  EXPECT(SUCCEEDS(toySnrm2(handle, 2, s, &single)) && single == 5);
  EXPECT(SUCCEEDS(toySnrm2_64(handle, 1, s, &single)) && single == 3);
  EXPECT(SUCCEEDS(toyDnrm2(handle, 2, d, &twice)) && twice == 13);
  EXPECT(SUCCEEDS(toyScnrm2(handle, 2, c, &single)) && single == 11);
  EXPECT(SUCCEEDS(toyDznrm2_64(handle, 2, z, &twice)) && twice == 7);

  // Each twin stores an index of its own width.
  int narrow[] = {-1, -1};
  int64_t wide = -1;
  EXPECT(SUCCEEDS(toyIsamax(handle, 2, s, narrow)) && narrow[0] == 2 && narrow[1] == -1);
  EXPECT(SUCCEEDS(toyIcamax_64(handle, 2, c, &wide)) && wide == 2);

  double x[] = {4, 0};
  int info[] = {-1, -1};
  EXPECT(SUCCEEDS(toyDinvert_64(handle, 2, x, info)) && x[0] == 0.25);
  EXPECT(info[0] == 1 && info[1] == -1);

  // The body multiplies in 64 bits, and a negative size keeps its sign.
  EXPECT(SUCCEEDS(toyZbufferSize(1 << 30, &wide)) && wide == INT64_C(1) << 34);
  EXPECT(SUCCEEDS(toySbufferSize(-3, &wide)) && wide == -12);
}

static int square(int value) { return value * value; }

static void checkArguments(toyHandle_t handle) {
  cudaStream_t madeUp = (cudaStream_t)&failures, previous = NULL;
  EXPECT(SUCCEEDS(toySwapStream(handle, madeUp, &previous)));
  EXPECT(SUCCEEDS(toySwapStream(handle, NULL, &previous)) && previous == madeUp);
  int values[] = {2, 3};
  EXPECT(SUCCEEDS(toyApply(square, values, 2)) && values[0] == 4 && values[1] == 9);
  EXPECT(strcmp(toyGetStatusName(TOY_STATUS_ALLOC_FAILED), "TOY_STATUS_ALLOC_FAILED") == 0);
}

static void checkFailures(toyHandle_t handle) {
  toyHandle_t other = NULL;
  float value = 1;
  int number = 0;
  EXPECT(toySnrm2(handle, 1, NULL, &value) == TOY_STATUS_INVALID_VALUE);
  EXPECT(toySnrm2(handle, 1, &value, NULL) == TOY_STATUS_INVALID_VALUE);
  EXPECT(toySnrm2(NULL, 1, &value, &value) == TOY_STATUS_BAD_HANDLE);
  EXPECT(SUCCEEDS(toyCreate(&other)) && SUCCEEDS(toyDestroy(other)));
  EXPECT(toyGetVersion(other, &number) == TOY_STATUS_BAD_HANDLE);

  // Cut to 32 bits, this size would be 0.
  EXPECT(toyReserve_64(handle, INT64_C(1) << 60) == TOY_STATUS_ALLOC_FAILED);
  EXPECT(toyReserve(handle, -1) == TOY_STATUS_INTERNAL_ERROR);

  toyEnable(0);
  EXPECT(toyCreate(&other) == TOY_STATUS_NOT_INITIALIZED);
  toyEnable(1);

  toyHalf half = {0};
  EXPECT(toyHinvert(handle, 1, &half, &number) == TOY_STATUS_NOT_SUPPORTED);
  EXPECT(toyHinvert(handle, 1, &half, &number) == TOY_STATUS_NOT_SUPPORTED);
}

int main(void) {
  toyHandle_t handle = NULL;
  int version = 0;
  EXPECT(SUCCEEDS(toyCreate(&handle)));
  EXPECT(SUCCEEDS(toyGetVersion(NULL, &version)));
  printf("header %d (%d.%d.%d), library %d\n", TOY_VERSION, TOY_VER_MAJOR, TOY_VER_MINOR,
         TOY_VER_PATCH, version);
  checkFamilies(handle);
  checkArguments(handle);
  checkFailures(handle);
  EXPECT(SUCCEEDS(toyDestroy(handle)));
  printf("%d failures\n", failures);
  return failures != 0;
}
