# Windows 10 and later. No sandbox is set up on it, and these libraries are part of it.
sobremesa_borrow(posix disk sandbox)
target_link_libraries(base PUBLIC ws2_32 mswsock iphlpapi ole32 shell32)
