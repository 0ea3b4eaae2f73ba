// The desktop, through the Windows shell.
#include "base/os/desktop.hpp"

#include <bit>

#include "base/os/terminal.hpp"
#include "base/os/windows/win32.hpp"

// These need Windows' own header first.
#include <objbase.h>
#include <shellapi.h>

namespace sobremesa::os {

bool open_in_browser(std::string address) {
    ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);  // The shell may hand it to COM.
    const HINSTANCE result = ::ShellExecuteW(nullptr, L"open", widen(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    return std::bit_cast<INT_PTR>(result) > 32;
}

bool has_own_window() {
    DWORD process = 0;
    return is_terminal(stdin) && ::GetConsoleProcessList(&process, 1) == 1;  // A prompt would be a second one.
}

}  // namespace sobremesa::os
