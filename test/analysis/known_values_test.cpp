#include "test/analysis/reveal.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

TEST(KnownValues, ArithmeticAndBranches) {
    expectReveals(R"(
int unseen(int *);
void entry(int n, int m) {
    reveal(n * 4); // reveals: 4*n
    reveal((n + 1) * (m - 2)); // reveals: -2*n + m + n*m - 2
    reveal(-7 / 2 + -7 % 2); // reveals: -4
    int wide = 300;
    reveal((unsigned char)wide); // reveals: 44
    int chosen = 1;
    if (n < m) {
        chosen = 2;
        reveal(chosen); // reveals: 2
    } else {
        reveal(chosen); // reveals: 1
    }
    if (wide < 0) reveal(wide); // reveals: nothing
    int kept = 5, lent = 5;
    unseen(&lent);
    reveal(kept); // reveals: 5
    reveal(lent); // reveals: lent
})");
}

TEST(KnownValues, Structs) {
    expectReveals(R"(
struct Size { int rows, columns; int area() const { return rows * columns; } };
struct Image : Size { int depth = 3; };
Size doubled(Size size) { size.rows *= 2; return size; }
void entry(int n) {
    Size size{n, 8};
    Size copy = size;
    size.columns = 1;
    reveal(copy.area()); // reveals: 8*n
    reveal(doubled(copy).rows); // reveals: 2*n
    reveal(copy.rows); // reveals: n
    Image image{{2, 5}};
    reveal(image.area() * image.depth); // reveals: 30
})");
}

TEST(KnownValues, Pointers) {
    expectReveals(R"(
void set(int **to, int *from) { *to = from; }
void entry(int n) {
    int row[4] = {1, 2};
    int *p = nullptr;
    set(&p, row + 1);
    p[1] = n;
    reveal(row[2] + *p); // reveals: n + 2
    reveal(row[3]); // reveals: 0
    reveal(&row[3] - p); // reveals: 2
    reveal((char *)p - (char *)row); // reveals: 4
})");
}

TEST(KnownValues, Loops) {
    expectReveals(R"(
void entry(int n) {
    int sum = n;
    for (int i = 0; i < 100; ++i) sum += 3;
    reveal(sum); // reveals: n + 300
    int halvings = 0;
    for (int left = 16; left > 1; left /= 2) ++halvings;
    reveal(halvings); // reveals: 4
    int same = 7;
    for (int i = 0; i < n; ++i)
        reveal(same); // reveals: 7
})");
}

TEST(KnownValues, ConstructorsAndDestructors) {
    expectReveals(R"(
struct Digit {
    Digit(int &number, int digit) : number(number), digit(digit) {}
    ~Digit() { number = number * 10 + digit; }
    int &number;
    int digit;
};
void entry() {
    int number = 0;
    {
        Digit first(number, 1), second(number, 2);
        Digit(number, 3);
        reveal(number); // reveals: 3
    }
    reveal(number); // reveals: 321
})");
}

TEST(KnownValues, Lambdas) {
    expectReveals(R"(
void entry(int n) {
    int step = 2;
    auto byValue = [step](int to) { return to + step; };
    auto byReference = [&step](int to) { return to + step; };
    step = 10;
    reveal(byValue(n)); // reveals: n + 2
    reveal(byReference(n)); // reveals: n + 10
    auto next = [step]() mutable { return ++step; };
    next();
    reveal(next() + step); // reveals: 22
})");
}

TEST(KnownValues, EachInstanceOfATemplate) {
    expectReveals(R"(
template <class Item, int Extra> void measure(int count) {
    reveal(count * (int)sizeof(Item) + Extra); // reveals: 4*n + 1; 8*n
}
void entry(int n) {
    measure<float, 1>(n);
    measure<double, 0>(n);
})");
}

TEST(KnownValues, Vectors) {
    expectReveals(R"(
#include <vector>
void entry() {
    std::vector<float> items(12);
    reveal(items.size()); // reveals: 12
    reveal(&items[5] - items.data()); // reveals: 5
    items.resize(20);
    reveal(items.size() * sizeof(float)); // reveals: 80
})");
}

TEST(KnownValues, Kernels) {
    expectReveals(R"(
__device__ int twice(int item) { return 2 * item; }
__global__ void kernel(const int *items, int count) {
    reveal(twice(count)); // reveals: 2*n + 2
    reveal(blockDim.x * gridDim.y); // reveals: 192
    reveal(threadIdx.x < 64); // reveals: 1
    reveal(items[threadIdx.x]); // reveals: unknown
}
void entry(const int *items, int n) { kernel<<<dim3(2, 3), 64>>>(items, n + 1); })");
}

} // namespace
} // namespace cudalint::test
