// The names of element types at run time, and their ties to C++ types.
#pragma once

#include "containers.h"
#include "numbers.h"

// F takes a C++ type, its name and its number.
// clang-format off
#define CUDALINT_EACH_TYPE(F)                                                                                          \
    F(uint8_t, Byte, 0) F(int8_t, Char, 1) F(int16_t, Short, 2) F(int, Int, 3) F(int64_t, Long, 4)                     \
    F(c10::Half, Half, 5) F(float, Float, 6) F(double, Double, 7) F(c10::complex<c10::Half>, ComplexHalf, 8)           \
    F(c10::complex<float>, ComplexFloat, 9) F(c10::complex<double>, ComplexDouble, 10) F(bool, Bool, 11)               \
    F(c10::qint8, QInt8, 12) F(c10::quint8, QUInt8, 13) F(c10::qint32, QInt32, 14) F(c10::BFloat16, BFloat16, 15)      \
    F(c10::Float8_e5m2, Float8_e5m2, 23) F(c10::Float8_e4m3fn, Float8_e4m3fn, 24)                                      \
    F(c10::Float8_e5m2fnuz, Float8_e5m2fnuz, 25) F(c10::Float8_e4m3fnuz, Float8_e4m3fnuz, 26) F(uint16_t, UInt16, 27)  \
    F(uint32_t, UInt32, 28) F(uint64_t, UInt64, 29) F(c10::Float8_e8m0fnu, Float8_e8m0fnu, 44)                         \
    F(c10::Float4_e2m1fn_x2, Float4_e2m1fn_x2, 45)
// clang-format on

namespace c10 {

#define CUDALINT_ENUMERATOR(T, name, number) name = number,
enum class ScalarType : int8_t {
    CUDALINT_EACH_TYPE(CUDALINT_ENUMERATOR) QUInt4x2 = 16,
    QUInt2x4,
    Undefined = 47,
    NumOptions
};
#undef CUDALINT_ENUMERATOR

template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType name> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<name>::type;
} // namespace impl
#define CUDALINT_TIE(T, name, number)                                                                                  \
    constexpr ScalarType k##name = ScalarType::name;                                                                   \
    template <> struct CppTypeToScalarType<T> : std::integral_constant<ScalarType, k##name> {};                        \
    template <> struct impl::ScalarTypeToCPPType<k##name> {                                                            \
        using type = T;                                                                                                \
        static type t;                                                                                                 \
    };
CUDALINT_EACH_TYPE(CUDALINT_TIE)
#undef CUDALINT_TIE
#undef CUDALINT_EACH_TYPE

const char *toString(ScalarType);
size_t elementSize(ScalarType);
bool isIntegralType(ScalarType, bool includeBool = false), isFloatingType(ScalarType), isComplexType(ScalarType),
    isReducedFloatingType(ScalarType), isFloat8Type(ScalarType), isSignedType(ScalarType), isQIntType(ScalarType),
    canCast(ScalarType from, ScalarType to);
ScalarType promoteTypes(ScalarType, ScalarType), toRealValueType(ScalarType), toComplexType(ScalarType);
std::ostream &operator<<(std::ostream &, ScalarType);

class Scalar {
    alignas(16) char __value[32];

public:
    Scalar();
    template <class T, class = std::enable_if_t<std::is_convertible<T, double>::value>> Scalar(T value) {}
    template <class T> Scalar(complex<T> value);
    template <class T> T to() const;
    uint8_t toByte() const;
    int8_t toChar() const;
    int16_t toShort() const;
    int toInt() const;
    int64_t toLong() const;
    Half toHalf() const;
    BFloat16 toBFloat16() const;
    float toFloat() const;
    double toDouble() const;
    bool toBool() const, isFloatingPoint() const, isIntegral(bool includeBool = false) const, isComplex() const,
        isBoolean() const;
    ScalarType type() const;
    Scalar operator-() const;
};
std::ostream &operator<<(std::ostream &, const Scalar &);
using SymInt = int64_t;
using SymIntArrayRef = IntArrayRef;

} // namespace c10

namespace caffe2 {
class TypeMeta {
    uint16_t __index;

public:
    TypeMeta();
    template <class T> static TypeMeta Make();
    static TypeMeta fromScalarType(ScalarType);
    template <class T> bool Match() const;
    size_t itemsize() const;
    string_view name() const;
    ScalarType toScalarType() const;
    bool isScalarType(ScalarType) const;
};
bool operator==(const TypeMeta &, const TypeMeta &), operator!=(const TypeMeta &, const TypeMeta &);
std::ostream &operator<<(std::ostream &, TypeMeta);
} // namespace caffe2

namespace c10 {
bool operator==(ScalarType, caffe2::TypeMeta), operator==(caffe2::TypeMeta, ScalarType);
bool operator!=(ScalarType, caffe2::TypeMeta), operator!=(caffe2::TypeMeta, ScalarType);
ScalarType typeMetaToScalarType(caffe2::TypeMeta), get_default_dtype_as_scalartype();
caffe2::TypeMeta scalarTypeToTypeMeta(ScalarType), get_default_dtype();
} // namespace c10

namespace at {

template <class T> struct OpMathType {
    using type = std::conditional_t<std::is_class<T>::value && sizeof(T) <= 2 && !std::is_same<T, __half>::value &&
                                        !std::is_same<T, __nv_bfloat16>::value,
                                    float, T>;
};
template <> struct OpMathType<complex<Half>> : OpMathType<complex<float>> {};
template <class T> using opmath_type = typename OpMathType<T>::type;

template <class T, bool isCuda> struct AccumulateType {
    using type = std::conditional_t<std::is_integral<T>::value, int64_t, opmath_type<T>>;
};
template <bool isCuda> struct AccumulateType<bool, isCuda> : OpMathType<bool> {};
template <> struct AccumulateType<__half, true> : OpMathType<float> {};
template <> struct AccumulateType<float, false> : OpMathType<double> {};
template <> struct AccumulateType<complex<float>, false> : OpMathType<complex<double>> {};
template <class T, bool isCuda> using acc_type = typename AccumulateType<T, isCuda>::type;
ScalarType toOpMathType(ScalarType), toAccumulateType(ScalarType, bool isCuda);

} // namespace at

namespace torch {
using Dtype = ScalarType;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                kFloat32 = kFloat, kFloat64 = kDouble;
constexpr Dtype kU8 = kByte, kU16 = kUInt16, kU32 = kUInt32, kU64 = kUInt64, kI8 = kChar, kI16 = kShort, kI32 = kInt,
                kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
} // namespace torch
