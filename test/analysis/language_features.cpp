#include "test/analysis/language_features.h"

namespace cudalint::test {

// No result may rest on the order of operands or on whether a copy is elided, and none may grow without bound.
std::vector<std::string> patternsOf(Feature feature) {
    switch (feature) {
    case Feature::ControlFlow: break;
    case Feature::Structs:
        return {
            "Pair copy = pair; copy.first = $V; $T = (copy.sum() - pair.first) % 1000;",
            "pair = swapped(pair);",
            "pair = $C ? Pair{$V, $V} : swapped(pair);",
            "Box box{{$V, $V}, {$V}}; Box other = box; box.cells[$N] = $V; $T = other.cells[$N] + box.corner.second;",
            "Box box{}; box.corner = pair; box.cells[$N] = $V; $T = (weigh(box) + box.cells[0]) % 1000;",
            "Pair pairs[3] = {{$V, $V}, pair}; pair = pairs[$N];",
            "Triple triple{{$V, $V}, $V}; Pair sliced = triple; $T = sliced.sum() - triple.third;",
            "Defaults given{$V}; Defaults plain; $T = given.twice + plain.twice;",
        };
    case Feature::Pointers:
        return {
            "int *q = row + $N; *q = $V; $T = (q - row) + row[$N] % 100;",
            "int *q = &row[2]; q -= $N; ++*q;",
            "int **q = &p; *q = &$P; **q += $N;",
            "int *q = $C ? &$P : &$P; *q = $V;",
            "Pair *q = &pair; q->second = $V; $T = q->sum() % 1000;",
            "int *q = nullptr; if ($C) q = &$P; if (q) *q = $V;",
            "for (int *q = row; q != row + 3; ++q) $T += $N;",
            "Node last{$V, nullptr}, head{$V, &last}; head.next->item += $V; $T = head.item - last.item;",
            "int *q = &$P; $T = q == p ? $V : $V;",
            "int &alias = larger($P, $P); alias = $V;",
        };
    case Feature::Lifetimes:
        return {
            "Stamp one($T, 1), two($T, 2); $B",
            "Stamp($T, 4); $P += 1;",
            "const Stamp &kept = Stamp($T, 5); $P = $V;",
            "Stamps both($T); $B",
            "Stamp made = stampOf($T); if ($C) { Stamp inner($T, 3); $B }",
            "Stamp one($T, 1); Stamp copy = one; $P = $V;",
            "int digit = Stamp($T, 7).digit; $P += digit;",
            "for (int round = 0; round < 2; ++round) { Stamp each($T, round); if ($C) continue; $P += 1; }",
        };
    case Feature::Lambdas:
        return {
            "auto before = [=] { return a % 100 + row[$N] % 100; }; a = $V; row[0] = $V; $T = before();",
            "auto now = [&] { return a % 100 + pair.first % 100; }; a = $V; $T = now();",
            "auto next = [count = $V]() mutable { return ++count; }; next(); auto copy = next; next(); $T = copy();",
            "auto add = [&to = $T](int more) { to += more; }; add($N); if ($C) add(1);",
            "auto twice = [](auto item) { return item + item; }; $T = twice($V);",
            "int step = $V; auto outer = [step](int to) { return [=] { return to - step; }(); }; $T = outer($V);",
            "repeat([&] { $T += 2; });",
        };
    case Feature::Templates:
        return {
            "$T = scaled<$N>($V);",
            "$T = total($V, $V, $V);",
            "Stack<int, 3> stack; stack.push($V); stack.push($V); stack.pop(); $T = stack.pop();",
            "Stack<Pair, 2> stack; stack.push(pair); stack.push({$V, $V}); pair = stack.pop();",
            "trade($T, $P);",
            "Pair other{$V, $V}; trade(pair, other);",
            "$T = Power<$N>::of($V % 10) + Power<3>::of(2);",
            "$T = widthOf<short>() * $V + widthOf<Pair>();",
        };
    }
    return {};
}

std::string declarationsForFeatures() {
    return R"(
struct Box { Pair corner; int cells[3]; };
struct Triple : Pair { int third; };
struct Defaults { int once = 4; int twice = once * 2; };
struct Node { int item; Node *next; };
Pair swapped(Pair pair) { return {pair.second, pair.first}; }
int weigh(Box box) {
    box.cells[0] += 1;
    return box.corner.first + 2 * box.cells[0] + 3 * box.cells[2];
}
int &larger(int &a, int &b) { return a < b ? b : a; }

struct Stamp {
    Stamp(int &target, int digit) : target(target), digit(digit) { target += digit; }
    Stamp(const Stamp &other) : Stamp(other.target, other.digit + 1) {}
    ~Stamp() { target = (target * 3 + digit) % 1000; }
    int &target;
    int digit;
};
struct Stamps : Stamp {
    explicit Stamps(int &target) : Stamp(target, 1), first(target, 2), second(target, 3) {}
    ~Stamps() { target -= 5; }
    Stamp first, second;
};
Stamp stampOf(int &target) { return Stamp(target, 6); }

template <class Action> void repeat(Action action) {
    action();
    action();
}
template <int Factor> int scaled(int item) {
    if constexpr (Factor == 0) return -item;
    else return Factor * item;
}
template <class... Items> int total(Items... items) { return (items - ... - 1); }
template <class Item, int Size> struct Stack {
    void push(const Item &item) { items[count++] = item; }
    Item pop() { return items[--count]; }
    Item items[Size];
    int count = 0;
};
template <class Item> void trade(Item &a, Item &b) {
    Item old = a;
    a = b;
    b = old;
}
template <int Exponent> struct Power { static int of(int base) { return base * Power<Exponent - 1>::of(base); } };
template <> struct Power<0> { static int of(int) { return 1; } };
template <class Item> int widthOf() { return sizeof(Item); }
)";
}

} // namespace cudalint::test
