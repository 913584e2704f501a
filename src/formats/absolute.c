#include "formats/absolute.h"

#include <stdlib.h>

char *file_absolute(const char *path)
{
#ifdef _WIN32
    return _fullpath(NULL, path, 0);
#else
    return realpath(path, NULL);
#endif
}
