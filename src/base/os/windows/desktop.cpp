// The desktop, through the Windows shell.
#include "base/os/desktop.hpp"

#include "base/os/terminal.hpp"
#include "base/os/windows/win32.hpp"

// These need Windows' own header first.
#include <objbase.h>
#include <shellapi.h>

namespace sobremesa::os {

bool open_in_browser(std::string address) {
    // The shell may hand it to COM.
    const HRESULT com = ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const std::wstring wide = widen(address);
    // This thread goes on to serve the page: it has no message loop to finish the job, and cannot wait for a dialog.
    SHELLEXECUTEINFOW order{.cbSize = sizeof(SHELLEXECUTEINFOW),
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpVerb = L"open",
                            .lpFile = wide.c_str(),
                            .nShow = SW_SHOWNORMAL};
    const bool has_opened = ::ShellExecuteExW(&order) != FALSE;
    if (SUCCEEDED(com)) ::CoUninitialize();
    return has_opened;
}

bool are_arguments_private() { return true; }

bool has_own_window() {
    DWORD process = 0;
    return is_terminal(stdin) && ::GetConsoleProcessList(&process, 1) == 1;  // A prompt would be a second one.
}

}  // namespace sobremesa::os
