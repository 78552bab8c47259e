// The dispatch macro that takes a list of element types.
#pragma once

#include "dispatch.h"

#define AT_WRAP(...) (__VA_ARGS__)
#define AT_EXPAND(...) __VA_ARGS__
#define AT_FLOATING_TYPES ::c10::kFloat, ::c10::kDouble
#define AT_INTEGRAL_TYPES ::c10::kInt, ::c10::kLong, ::c10::kShort, ::c10::kChar, ::c10::kByte
#define AT_BAREBONES_UNSIGNED_TYPES ::c10::kUInt16, ::c10::kUInt32, ::c10::kUInt64
#define AT_COMPLEX_TYPES ::c10::kComplexFloat, ::c10::kComplexDouble
#define AT_FLOAT8_TYPES                                                                                                \
    ::c10::kFloat8_e5m2, ::c10::kFloat8_e5m2fnuz, ::c10::kFloat8_e4m3fn, ::c10::kFloat8_e4m3fnuz, ::c10::kFloat8_e8m0fnu
#define AT_INTEGRAL_TYPES_V2 AT_INTEGRAL_TYPES, AT_BAREBONES_UNSIGNED_TYPES
#define AT_ALL_TYPES AT_FLOATING_TYPES, AT_INTEGRAL_TYPES
#define AT_ALL_TYPES_AND_COMPLEX AT_ALL_TYPES, AT_COMPLEX_TYPES

#define AT_DISPATCH_V2(type, name, body, ...) AT_DISPATCH_SWITCH(type, name, CUDALINT_CASE_1(body, __VA_ARGS__))
#define THO_DISPATCH_V2(...) AT_DISPATCH_V2(__VA_ARGS__)

// A macro cannot call itself, so each place in the list has its own.
#define CUDALINT_CASE_1(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_2(f, __VA_ARGS__))
#define CUDALINT_CASE_2(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_3(f, __VA_ARGS__))
#define CUDALINT_CASE_3(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_4(f, __VA_ARGS__))
#define CUDALINT_CASE_4(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_5(f, __VA_ARGS__))
#define CUDALINT_CASE_5(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_6(f, __VA_ARGS__))
#define CUDALINT_CASE_6(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_7(f, __VA_ARGS__))
#define CUDALINT_CASE_7(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_8(f, __VA_ARGS__))
#define CUDALINT_CASE_8(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_9(f, __VA_ARGS__))
#define CUDALINT_CASE_9(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_10(f, __VA_ARGS__))
#define CUDALINT_CASE_10(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_11(f, __VA_ARGS__))
#define CUDALINT_CASE_11(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_12(f, __VA_ARGS__))
#define CUDALINT_CASE_12(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_13(f, __VA_ARGS__))
#define CUDALINT_CASE_13(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_14(f, __VA_ARGS__))
#define CUDALINT_CASE_14(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_15(f, __VA_ARGS__))
#define CUDALINT_CASE_15(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_16(f, __VA_ARGS__))
#define CUDALINT_CASE_16(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_17(f, __VA_ARGS__))
#define CUDALINT_CASE_17(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_18(f, __VA_ARGS__))
#define CUDALINT_CASE_18(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_19(f, __VA_ARGS__))
#define CUDALINT_CASE_19(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_20(f, __VA_ARGS__))
#define CUDALINT_CASE_20(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_21(f, __VA_ARGS__))
#define CUDALINT_CASE_21(f, type, ...) AT_DISPATCH_CASE(type, f) __VA_OPT__(CUDALINT_CASE_22(f, __VA_ARGS__))
#define CUDALINT_CASE_22(f, type) AT_DISPATCH_CASE(type, f)
