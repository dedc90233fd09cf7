/* Lets clang's MSVC mode use MinGW's C library, whose headers need GNU C. Code after this sees no sign of that. */
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Clang's <intrin.h> declares Microsoft's _setjmp, which is not MinGW's. */
#define _INC_SETJMP
typedef long long jmp_buf[32];

#undef __GNUC__
