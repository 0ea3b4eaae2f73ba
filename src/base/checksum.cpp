// CRC-32, by zlib.
#include "base/checksum.hpp"

#include <bit>

#include <zlib.h>

namespace sobremesa {

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, std::bit_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace sobremesa
