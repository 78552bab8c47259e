// NVTX's marks and ranges.
#pragma once

// A toolkit before CUDA 10 has only the older path.
#ifndef NVTX_VERSION
#define NVTX_VERSION 3

#include <stddef.h>
#include <stdint.h>

#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;
typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t {
    NVTX_MESSAGE_UNKNOWN,
    NVTX_MESSAGE_TYPE_ASCII,
    NVTX_MESSAGE_TYPE_UNICODE,
    NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;
typedef enum nvtxPayloadType_t {
    NVTX_PAYLOAD_UNKNOWN,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
    NVTX_PAYLOAD_TYPE_INT64,
    NVTX_PAYLOAD_TYPE_DOUBLE,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
    NVTX_PAYLOAD_TYPE_INT32,
    NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;
typedef union nvtxMessageValue_t {
    const char *ascii;
    const wchar_t *unicode;
    nvtxStringHandle_t registered;
} nvtxMessageValue_t;
typedef struct nvtxEventAttributes_v2 {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union payload_t {
        uint64_t ullValue;
        int64_t llValue;
        double dValue;
        uint32_t uiValue;
        int32_t iValue;
        float fValue;
    } payload;
    int32_t messageType;
    nvtxMessageValue_t message;
} nvtxEventAttributes_t;

#define CUDALINT_EVENT(Result, Name)                                                                                   \
    Result nvtx##Name##A(const char *), nvtx##Name##W(const wchar_t *), nvtx##Name##Ex(const nvtxEventAttributes_t *), \
        nvtxDomain##Name##Ex(nvtxDomainHandle_t, const nvtxEventAttributes_t *)
CUDALINT_EVENT(void, Mark);
CUDALINT_EVENT(int, RangePush);
CUDALINT_EVENT(nvtxRangeId_t, RangeStart);
#undef CUDALINT_EVENT

int nvtxRangePop(void), nvtxDomainRangePop(nvtxDomainHandle_t);
void nvtxRangeEnd(nvtxRangeId_t), nvtxDomainRangeEnd(nvtxDomainHandle_t, nvtxRangeId_t),
    nvtxDomainDestroy(nvtxDomainHandle_t), nvtxNameOsThreadA(uint32_t, const char *),
    nvtxNameCategoryA(uint32_t, const char *);
nvtxDomainHandle_t nvtxDomainCreateA(const char *);
nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t, const char *);

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxDomainCreate nvtxDomainCreateA
#endif
