#include "test/cli/marked_fixture.h"

// Kernel templates that nothing instantiates.

namespace cudalint::test {
namespace {

using GuessedInstances = MarkedFixture;

TEST_F(GuessedInstances, AFaultOfBothGuessesSaysThatItRestsOnOne) {
    add("a.cu", R"(
template <class T, int N> __global__ void reverse(T *x) {
    __shared__ T s[N];
    s[threadIdx.x] = x[threadIdx.x];
    
    x[threadIdx.x] = s[N - 1 - threadIdx.x]; // expect: data-race
}
)");
    expectMarks({"--ignore", "not-analysed"});
    EXPECT_THAT(lint().out, HasSubstr("no instance is in sight; the example is 'reverse<float, 64>'"));
}

TEST_F(GuessedInstances, AGuessMayNeedABuiltInFunctionThatTheFileHasNotUsed) {
    add("a.cu", R"(
template <class T> struct Row { T cells[4]; };
template <class T> __global__ void shift(Row<T> *rows) { rows[0] = rows[1]; } // expect: not-analysed
)");
    expectMarks();
}

TEST_F(GuessedInstances, TheKernelStaysAGap) {
    add("a.cu", R"(
template <class T, int N> __global__ void reverse(T *x) { // expect: not-analysed
    __shared__ T s[N];
    s[threadIdx.x] = x[threadIdx.x];
    __syncthreads();
    x[threadIdx.x] = s[N - 1 - threadIdx.x];
}
)");
    expectMarks();
}

TEST_F(GuessedInstances, AFaultOfOneGuessIsNotReported) {
    add("a.cu", R"(
template <class T, int N> __global__ void reverse(T *x) {
    __shared__ T s[N];
    s[threadIdx.x] = x[threadIdx.x];
    if (sizeof(T) == 8) __syncthreads();
    x[threadIdx.x] = s[N - 1 - threadIdx.x];
}
)");
    expectMarks({"--ignore", "not-analysed"});
}

TEST_F(GuessedInstances, ADefaultIsTaken) {
    add("a.cu", R"(
template <class T = int, int N = 128> __global__ void reverse(T *x) {
    __shared__ T s[N];
    s[threadIdx.x] = x[threadIdx.x];
    
    x[threadIdx.x] = s[N - 1 - threadIdx.x]; // expect: data-race
}
)");
    expectMarks({"--ignore", "not-analysed"});
    EXPECT_THAT(lint().out, HasSubstr("'reverse<int, 128>'"));
}

TEST_F(GuessedInstances, WhatTheFileWritesIsTaken) {
    add("a.cu", R"(
#define WIDTH 256
template <class T, int N> __global__ void reverse(T *x) {
    __shared__ T s[N];
    s[threadIdx.x] = x[threadIdx.x];
    
    x[threadIdx.x] = s[N - 1 - threadIdx.x]; // expect: data-race
}
template <class T> void run(T *x) { reverse<T, WIDTH><<<1, WIDTH>>>(x); }
)");
    expectMarks({"--ignore", "not-analysed"});
    EXPECT_THAT(lint().out, HasSubstr("'reverse<float, 256>'"));
}

TEST_F(GuessedInstances, AGuessThatDoesNotCompileIsNoError) {
    add("a.cu", R"(
template <class Shape> __global__ void area(Shape shape, float *out) { *out = shape.area(); }
template <class T, class Index> __global__ void total(T *sum, const T *x, const Index *order) {
    *sum += x[order[threadIdx.x]]; // expect: data-race
}
)");
    expectMarks({"--ignore", "not-analysed"});
}

} // namespace
} // namespace cudalint::test
