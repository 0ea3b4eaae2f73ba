if(WIN32)
    sobremesa_test(windows_tests storage)
endif()
