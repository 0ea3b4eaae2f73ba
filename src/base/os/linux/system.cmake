# Linux is POSIX, but for the files here.
sobremesa_borrow(posix)
include(os/posix/system.cmake)
