# The toolchain for Windows: Debian's MinGW-w64, in the flavour that has std::thread. Clang compiles the C++
# against its libraries, because MinGW's assembler gives up at 10 MB of section names, and our variants pass that.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET x86_64-w64-mingw32)

set(gcc /usr/lib/gcc/x86_64-w64-mingw32/12-posix)

# libstdc++ 12.2 gives a path's text as UTF-8, but takes it byte by byte. A copy of its header takes UTF-8 too.
file(READ ${gcc}/include/c++/bits/fs_path.h header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
       header "${header}")
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/mended/bits/fs_path.h CONTENT "@header@" @ONLY)

string(JOIN " " CMAKE_CXX_FLAGS_INIT
  -nostdlibinc -isystem ${CMAKE_BINARY_DIR}/mended
  -isystem ${gcc}/include/c++ -isystem ${gcc}/include/c++/x86_64-w64-mingw32
  -idirafter /usr/x86_64-w64-mingw32/include
  -femulated-tls # as libstdc++ was built
  -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOGDI -D_FILE_OFFSET_BITS=64 -Dgetc_unlocked=getc)
# In C++20, libstdc++ has std::type_info's == both inline and in its archive.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L${gcc} -pthread -fuse-ld=lld -Wl,--allow-multiple-definition")
