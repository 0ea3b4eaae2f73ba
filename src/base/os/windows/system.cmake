# Windows 10 and later. These libraries are part of it.
target_link_libraries(base PUBLIC ws2_32 mswsock iphlpapi ole32 shell32)
