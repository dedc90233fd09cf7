/* The C library's backtrace. */
#ifndef STAND_IN_EXECINFO_H
#define STAND_IN_EXECINFO_H

__declspec(dllimport) unsigned short __stdcall RtlCaptureStackBackTrace(unsigned long skip, unsigned long count,
                                                                        void **frames, unsigned long *hash);
#define backtrace(frames, count) RtlCaptureStackBackTrace(0, count, frames, NULL)

#endif
