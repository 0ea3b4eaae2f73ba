// DEFLATE, by zlib.
#include "storage/deflate.hpp"

#include <array>
#include <bit>
#include <new>

#include <zlib.h>

namespace sobremesa::storage {
namespace {

constexpr int without_header = -MAX_WBITS;
constexpr int with_gzip_header = MAX_WBITS + 16;

/// Feeds `bytes` to `step`, which is zlib's deflate or inflate, and gives what comes out if the stream ends within
/// `limit` bytes.
std::optional<std::string> pump(z_stream& stream, int (*step)(z_streamp, int), std::string_view bytes,
                                std::size_t limit) {
    stream.next_in = std::bit_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string output;
    std::array<char, 16384> part{};
    while (true) {
        stream.next_out = std::bit_cast<Bytef*>(part.data());
        stream.avail_out = part.size();
        const int status = step(&stream, Z_FINISH);
        output.append(part.data(), part.size() - stream.avail_out);
        if (output.size() > limit) return std::nullopt;
        if (status == Z_STREAM_END) return output;
        if (stream.avail_out != 0) return std::nullopt;
    }
}

/// What compressed bytes hold, given what comes before them.
std::optional<std::string> unpacked(std::string_view bytes, std::size_t limit, int header) {
    z_stream stream{};
    if (inflateInit2(&stream, header) != Z_OK) throw std::bad_alloc();
    std::optional<std::string> output = pump(stream, inflate, bytes, limit);
    inflateEnd(&stream);
    return output;
}

/// The bytes compressed, after that header.
std::string packed(std::string_view bytes, int header) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, header, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::optional<std::string> output = pump(stream, deflate, bytes, std::string::npos);
    deflateEnd(&stream);
    return std::move(output).value();
}

}  // namespace

std::string deflated(std::string_view bytes) { return packed(bytes, without_header); }

std::string gzipped(std::string_view bytes) { return packed(bytes, with_gzip_header); }

std::optional<std::string> inflated(std::string_view bytes, std::size_t limit) {
    return unpacked(bytes, limit, without_header);
}

std::optional<std::string> gunzipped(std::string_view bytes, std::size_t limit) {
    return unpacked(bytes, limit, with_gzip_header);
}

}  // namespace sobremesa::storage
