// The way of a request: through the gate, to an embedded file or to the service, and back as a response.
#include "server/router.hpp"

#include "server/gate.hpp"
#include "server/lanes.hpp"
#include "server/plain_pages.hpp"
#include "service/call.hpp"
#include "storage/deflate.hpp"
#include "views/phrases.hpp"
#include "web/files.hpp"

namespace sobremesa::server {
namespace {

constexpr std::string_view api_prefix = "/api/";
constexpr std::string_view json_type = "application/json";
constexpr std::string_view zip_type = "application/zip";

/// One request that is yet to be answered.
struct Exchange {
    std::shared_ptr<Client> client;
    service::Visitor visitor;
    std::vector<std::string> cookies;

    /// Answers it.
    void send(Status status, std::string_view type, std::string body) const {
        client->send({status, std::string(type), std::move(body), cookies});
    }

    /// Answers with what the service said.
    void operator()(const service::Answer& answer) const {
        send(answer.status, json_type, answer.status == Status::ok ? answer.json : answer.json + '\n');
    }
};

/// The type of one of the page's files.
std::string_view type_of(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript";
    if (name.ends_with(".css")) return "text/css";
    return name.ends_with(".svg") ? "image/svg+xml" : "text/html";
}

/// Routes the requests of one server.
class Router {
public:
    /// A router that lets people in by these keys.
    Router(const Settings& settings, const Keys& keys)
        : language_(settings.language),
          gate_(settings.port, keys, settings.address),
          service_(settings.service, lanes_) {
        lanes_.every_second([this] { service_.tick(); });
    }
    /// Stops the threads before the service that they work for.
    ~Router() { lanes_.stop(); }
    Router(const Router&) = delete;
    Router(Router&&) = delete;
    Router& operator=(const Router&) = delete;
    Router& operator=(Router&&) = delete;

    /// Answers a request, now or from another thread.
    void handle(const Request& request, const std::shared_ptr<Client>& client) {
        const views::Language language = views::parse_language(request.query("lang")).value_or(language_);
        Exchange exchange{client, {"", false, language, client->gone(), request.query("tab")}};
        const bool is_api = request.target.starts_with(api_prefix);
        try {
            Admission admission = gate_.admit(request);
            exchange.visitor.device = std::move(admission.device);
            exchange.visitor.is_host = admission.is_host;
            exchange.cookies = std::move(admission.cookies);
            is_api ? answer_api(request, exchange) : answer_file(request, exchange);
        } catch (const std::exception& error) {
            const Status status = service::status_of(error);
            const Message cause = views::cause_of(error);
            const views::Catalogue& words = service::catalogue_of(language);
            is_api ? exchange(service::refusal(status, cause, language))
                   : exchange.send(status, "text/html", notice_page(words.text(cause), words.text({"web.language"})));
        }
    }

private:
    /// Passes a call, or the opening of a stream, to the service.
    void answer_api(const Request& request, const Exchange& exchange) {
        const std::string name = request.path().substr(api_prefix.size());
        if (name == "events" && request.method == "GET") {
            const auto open = [exchange](const service::Answer& answer) {
                answer.status == Status::ok ? exchange.send(Status::ok, event_stream_type, "") : exchange(answer);
            };
            const auto push = [client = exchange.client](std::string state) { client->push(std::move(state)); };
            service_.watch(exchange.visitor, request.query("table"), open, push);
        } else if (name == "words" && request.method == "GET") {
            exchange.send(Status::ok, json_type,
                          storage::to_line(service::catalogue_of(exchange.visitor.language).sentences()));
        } else {
            if (!service::lane_of(name)) throw Refusal(Status::not_found, "web.not_found");
            if (request.method != "POST") throw Refusal(Status::wrong_method, "web.wrong_method");
            // A form on another website can send neither type.
            if (!request.header("content-type").starts_with(name == "import" ? zip_type : json_type))
                throw Refusal(Status::wrong_type, name == "import" ? "web.not_zip" : "web.not_json");
            const auto reply = [exchange, is_zip = name == "export"](const service::Answer& answer) {
                is_zip&& answer.status == Status::ok ? exchange.send(Status::ok, zip_type, answer.json)
                                                     : exchange(answer);
            };
            service_.call(exchange.visitor, name, request.body, reply);
        }
    }

    /// Sends one of the page's files. The page itself is told in which language to start.
    static void answer_file(const Request& request, const Exchange& exchange) {
        const std::string path = request.path();
        const auto file = web::page_file(path == "/" ? "/index.html" : path);
        if (!file) throw Refusal(Status::not_found, "web.not_found");
        if (request.method != "GET" && request.method != "HEAD")
            throw Refusal(Status::wrong_method, "web.wrong_method");
        if (path.starts_with("/main.") && request.header("accept-encoding").find("gzip") != std::string::npos) {
            static const std::string script = storage::gzipped(web::page_file("/main.js").value());
            static const std::string style = storage::gzipped(web::page_file("/main.css").value());
            exchange.client->send(
                {Status::ok, std::string(type_of(path)), path == "/main.js" ? script : style, exchange.cookies, true});
            return;
        }
        std::string text(*file);
        if (constexpr std::string_view mark = "<html lang=\""; type_of(path) == "text/html")
            text.replace(text.find(mark) + mark.size(), 2,
                         service::catalogue_of(exchange.visitor.language).text({"web.language"}));
        exchange.send(Status::ok, type_of(path), std::move(text));
    }

    views::Language language_;
    Gate gate_;
    Lanes lanes_;
    service::Service service_;
};

}  // namespace

Handler open_router(const Settings& settings, const Keys& keys) {
    return [router = std::make_shared<Router>(settings, keys)](
               const Request& request, const std::shared_ptr<Client>& client) { router->handle(request, client); };
}

}  // namespace sobremesa::server
