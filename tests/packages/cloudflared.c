// Stands in for cloudflared.exe, and forwards nothing. While it lives, the file that STAND_IN names holds its
// arguments.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char** arguments) {
  FILE* sign_of_life = _wfopen(_wgetenv(L"STAND_IN"), L"wbD");  // Windows deletes it however we end
  for (int index = 1; index < count; ++index) fprintf(sign_of_life, "%s\n", arguments[index]);
  fflush(sign_of_life);
  fputs("INF |  https://quiet-salt-marsh.trycloudflare.com  |\nINF Registered tunnel connection\n", stderr);
  fflush(stderr);
  Sleep(INFINITE);
}
