// Sharing buffers and images with OpenGL.
#pragma once

#define __CUDA_GL_INTEROP_H__

#include <cuda_runtime_api.h>
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#else
typedef unsigned GLuint, GLenum;
#endif

enum cudaGLDeviceList { cudaGLDeviceListAll = 1, cudaGLDeviceListCurrentFrame, cudaGLDeviceListNextFrame };
enum cudaGLMapFlags { cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard };

CUDALINT_BEGIN_C
__host__ cudaError_t cudaGLGetDevices(unsigned *found, int *devices, unsigned capacity, enum cudaGLDeviceList which);
__host__ cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource **resource, GLuint buffer,
                                                  unsigned flags);
__host__ cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource **resource, GLuint image, GLenum target,
                                                 unsigned flags);

__host__ cudaError_t cudaGLSetGLDevice(int device);
__host__ cudaError_t cudaGLRegisterBufferObject(GLuint buffer);
__host__ cudaError_t cudaGLUnregisterBufferObject(GLuint buffer);
__host__ cudaError_t cudaGLSetBufferObjectMapFlags(GLuint buffer, unsigned flags);
__host__ cudaError_t cudaGLMapBufferObject(void **devPtr, GLuint buffer);
__host__ cudaError_t cudaGLMapBufferObjectAsync(void **devPtr, GLuint buffer, cudaStream_t stream);
__host__ cudaError_t cudaGLUnmapBufferObject(GLuint buffer);
__host__ cudaError_t cudaGLUnmapBufferObjectAsync(GLuint buffer, cudaStream_t stream);
CUDALINT_END_C
