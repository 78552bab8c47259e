// What lets one declaration serve both C and C++.
#pragma once

#ifdef __cplusplus
#define CUDALINT_BEGIN_C extern "C" {
#define CUDALINT_END_C }
#define CUDALINT_DEFAULT(value) = value
#define CUDALINT_TYPEDEF(keyword, Name)
#else
#define CUDALINT_BEGIN_C
#define CUDALINT_END_C
#define CUDALINT_DEFAULT(value)
// Only for the tags that the toolkit lets C use without their keyword. A project may declare the other names itself.
#define CUDALINT_TYPEDEF(keyword, Name) typedef keyword Name Name;
#endif
