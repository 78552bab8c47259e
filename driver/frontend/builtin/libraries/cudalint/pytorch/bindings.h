// What makes a function callable from Python: pybind11's modules and PyTorch's libraries of operators.
#pragma once

#include "options.h"

#ifndef TORCH_EXTENSION_NAME
#define TORCH_EXTENSION_NAME extension
#endif

#define CUDALINT_TORCH_REGISTER(Registry, variable)                                                                    \
    static void C10_ANONYMOUS_VARIABLE(__cudalint_register_)(Registry & variable)
#define PYBIND11_MODULE(name, variable, ...) CUDALINT_TORCH_REGISTER(::pybind11::module_, variable)
#define TORCH_LIBRARY(name, variable) CUDALINT_TORCH_REGISTER(::torch::Library, variable)
#define TORCH_LIBRARY_FRAGMENT(name, variable) TORCH_LIBRARY(name, variable)
#define TORCH_LIBRARY_IMPL(name, key, variable) TORCH_LIBRARY(name, variable)
#define TORCH_FN(...) (__VA_ARGS__)
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema
#define PYBIND11_MAKE_OPAQUE(...)
#define PYBIND11_EXPORT

// A method that takes anything, and returns its object for the next call.
#define CUDALINT_CHAINED(Class, name)                                                                                  \
    template <class... A> Class &name(A &&...) {}

struct _object;

namespace pybind11 {

using ssize_t = ptrdiff_t;
enum class return_value_policy : uint8_t {
    automatic,
    automatic_reference,
    take_ownership,
    copy,
    move,
    reference,
    reference_internal
};

struct object;
struct accessor;
struct handle {
    _object *ptr() const;
    bool is_none() const, is(const handle &) const;
    explicit operator bool() const;
    template <class T> T cast() const {}
    template <class Key> bool contains(Key &&) const;
    template <class Key> accessor operator[](Key &&) const;
    template <class... A> object operator()(A &&...) const;
    accessor attr(const char *name) const, doc() const;
    const handle *begin() const, *end() const;
    handle release();
};
struct object : handle {
    object();
    object(const handle &);
    ~object();
};
struct accessor : object {
    template <class T> void operator=(T &&) {}
};
#define CUDALINT_OBJECT(Class, ...)                                                                                    \
    struct Class : object {                                                                                            \
        Class();                                                                                                       \
        template <class... A> Class(const A &...) {}                                                                   \
        __VA_ARGS__                                                                                                    \
    }
CUDALINT_OBJECT(none);
CUDALINT_OBJECT(function);
CUDALINT_OBJECT(cpp_function);
CUDALINT_OBJECT(capsule);
CUDALINT_OBJECT(bool_, operator bool() const;);
CUDALINT_OBJECT(int_, operator int64_t() const;);
CUDALINT_OBJECT(float_, operator double() const;);
CUDALINT_OBJECT(str, operator std::string() const;);
CUDALINT_OBJECT(bytes, operator std::string() const;);
CUDALINT_OBJECT(bytearray, operator std::string() const;);
CUDALINT_OBJECT(tuple, size_t size() const;);
CUDALINT_OBJECT(list, size_t size() const; CUDALINT_CHAINED(list, append));
CUDALINT_OBJECT(dict, size_t size() const; const std::pair<handle, handle> *begin() const, *end() const;);
#undef CUDALINT_OBJECT
using args = tuple;
using kwargs = dict;
template <class T> T cast(const handle &) {}
template <class T, class... A, class = std::enable_if_t<!std::is_base_of<handle, std::decay_t<T>>::value>>
object cast(T &&, A...) {}
template <class T> bool isinstance(handle);
template <class... A> tuple make_tuple(A &&...) {}
template <class... A> void print(A &&...) {}
size_t len(handle);
bool hasattr(handle, const char *name);

struct buffer_info {
    void *ptr;
    ssize_t itemsize, size, ndim;
    std::vector<ssize_t> shape, strides;
};
struct array : object {
    enum { c_style = 1, f_style = 2, forcecast = 16 };
    buffer_info request(bool writable = false) const;
    ssize_t size() const, ndim() const, nbytes() const, itemsize() const, shape(ssize_t dim) const,
        strides(ssize_t dim) const;
    const ssize_t *shape() const;
    const void *data() const;
    void *mutable_data();
};
template <class T, int flags = array::forcecast> struct array_t : array {
    template <class... A> array_t(const A &...);
    template <class... A> array_t(std::vector<ssize_t> shape, const A &...);
    template <class... Index> const T *data(Index...) const;
    template <class... Index> T *mutable_data(Index...);
    // Stands for the view that pybind11 returns, which has the same methods.
    template <int rank = -1> const array_t &unchecked() const;
    template <int rank = -1> array_t &mutable_unchecked();
    template <class... Index> T &operator()(Index...) const;
};

struct module_ : object {
    static module_ import(const char *name);
    module_ def_submodule(const char *name, const char *doc = nullptr);
    CUDALINT_CHAINED(module_, def)
};
using module = module_;
template <class T, class... Options> struct class_ : object {
    template <class... A> class_(handle scope, const char *name, const A &...) {}
    CUDALINT_CHAINED(class_, def)
    CUDALINT_CHAINED(class_, def_static)
    CUDALINT_CHAINED(class_, def_readwrite)
    CUDALINT_CHAINED(class_, def_readonly)
    CUDALINT_CHAINED(class_, def_property)
    CUDALINT_CHAINED(class_, def_property_readonly)
};
template <class T> struct enum_ : class_<T> {
    using class_<T>::class_;
    CUDALINT_CHAINED(enum_, value)
    CUDALINT_CHAINED(enum_, export_values)
};

struct arg {
    explicit arg(const char *name = nullptr);
    CUDALINT_CHAINED(arg, operator=)
    arg &noconvert(bool isOn = true), &none(bool isOn = true);
};
inline namespace literals {
arg operator""_a(const char *name, size_t);
}
template <class... Parameters, class... Factory> object init(Factory &&...) {}
template <class Get, class Set> object pickle(Get &&, Set &&) {}
template <class... Parameters> struct overload_choice {
    template <class Result> auto operator()(Result (*function)(Parameters...)) const -> decltype(function);
    template <class Result, class Class>
    auto operator()(Result (Class::*method)(Parameters...)) const -> decltype(method);
};
template <class... Parameters> constexpr overload_choice<Parameters...> overload_cast{};
template <class... Guards> struct call_guard {};
template <size_t keeper, size_t kept> struct keep_alive {};
struct kw_only {};
struct module_local {};
struct dynamic_attr {};
struct gil_scoped_release {
    ~gil_scoped_release();
};
struct gil_scoped_acquire {
    ~gil_scoped_acquire();
};

} // namespace pybind11

namespace py = pybind11;

namespace at {
enum class Tag {
    core,
    flexible_layout,
    inplace_view,
    needs_fixed_stride_order,
    needs_exact_strides,
    nondeterministic_seeded,
    pointwise,
    pt2_compliant_tag
};
}

namespace torch {

struct CustomClassHolder : intrusive_ptr_target {};
template <class... Parameters> struct init {};
template <class T> struct class_ {
    class_(const std::string &scope, const std::string &name) {}
    CUDALINT_CHAINED(class_, def)
    CUDALINT_CHAINED(class_, def_static)
    CUDALINT_CHAINED(class_, def_readwrite)
    CUDALINT_CHAINED(class_, def_readonly)
    CUDALINT_CHAINED(class_, def_property)
    CUDALINT_CHAINED(class_, def_pickle)
};
struct Library {
    CUDALINT_CHAINED(Library, def)
    CUDALINT_CHAINED(Library, impl)
    CUDALINT_CHAINED(Library, set_python_module)
    Library &def(const char *schema, const std::vector<Tag> &tags);
    template <class T> torch::class_<T> class_(const std::string &name) {}
};
struct RegisterOperators {
    template <class... A> RegisterOperators(A &&...) {}
    CUDALINT_CHAINED(RegisterOperators, op)
};
template <class Key, class Function> Function dispatch(Key, Function) {}
template <class Function> Function wrap_pybind_function(Function) {}
namespace jit {
using torch::CustomClassHolder;
using torch::RegisterOperators;
} // namespace jit

} // namespace torch

#undef CUDALINT_CHAINED
