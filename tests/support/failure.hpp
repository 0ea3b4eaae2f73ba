// Looking at the Failure that a piece of code throws.
#pragma once

#include <functional>
#include <string>

#include "base/message.hpp"

namespace sobremesa::testing {

/// A message as its key and its plain arguments, leaving out the file: "sheet.repeated_row line=12 row=F".
[[nodiscard]] inline std::string summary(const Message& message) {
    std::string text = message.key;
    for (const Argument& argument : message.arguments) {
        if (argument.name != "file") text += ' ' + argument.name + '=' + argument.text + argument.nested.key;
    }
    return text;
}

/// The summary of the Failure that `action` throws, or "no failure".
[[nodiscard]] inline std::string failure_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return summary(failure.message());
    }
    return "no failure";
}

}  // namespace sobremesa::testing
