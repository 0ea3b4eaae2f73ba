// The way of a request: through the gate, to an embedded file or to a queue, and back as a response.
#include "server/site.hpp"

#include "server/gate.hpp"
#include "server/routes.hpp"
#include "web/files.hpp"

namespace sobremesa::server {
namespace {

constexpr std::string_view api_prefix = "/api/";
constexpr std::string_view json_type = "application/json";

/// One request that is yet to be answered.
struct Exchange {
    std::shared_ptr<Client> client;
    Visitor visitor;
    bool wants_json = false;
    std::vector<std::string> cookies;

    /// Answers with success.
    void send(std::string_view type, std::string body) const {
        client->send({Status::ok, std::string(type), std::move(body), cookies});
    }

    /// Answers with an error.
    void refuse(Status status, const Message& message) const {
        const std::string text = visitor.catalogue->text(message);
        const std::string body = wants_json ? storage::to_line({{"error", message.key}, {"message", text}}) : text;
        client->send({status, std::string(wants_json ? json_type : "text/plain"), body + '\n', cookies});
    }

    /// Runs `work`, and answers with whatever it throws.
    void guard(const std::function<void()>& work) const {
        try {
            work();
        } catch (const Refusal& refusal) {
            refuse(refusal.status(), refusal.message());
        } catch (const Failure& failure) {
            refuse(Status::refused, failure.message());
        } catch (const std::exception& error) {
            refuse(Status::broken, {"error.unexpected", {{"text", error.what()}}});
        }
    }

    /// Has `queue` run `work`, unless the client has left by then. Throws a Refusal if the queue is full.
    void defer(WorkQueue& queue, std::function<void(const Exchange&)> work) const {
        const bool fits = queue.post([exchange = *this, work = std::move(work)] {
            if (!exchange.client->gone().stop_requested()) exchange.guard([&] { work(exchange); });
        });
        if (!fits) throw Refusal(Status::busy, "web.busy");
    }
};

/// The type of one of the page's files.
std::string_view type_of(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript";
    if (name.ends_with(".css")) return "text/css";
    return name.ends_with(".svg") ? "image/svg+xml" : "text/html";
}

/// Routes the requests of one server.
class Site {
public:
    /// A site that lets other machines in by `key`, and invites them with `invitation`.
    Site(const Settings& settings, const std::string& key, const std::string& invitation)
        : language_(settings.language), gate_(settings.port, key), routes_(table_routes(invitation)), hall_(settings) {
        routes_.merge(connect4_routes());
        routes_.merge(generala_routes());
        routes_.merge(practice_routes());
    }

    /// Answers a request, now or from another thread.
    void handle(const Request& request, const std::shared_ptr<Client>& client) {
        const bool in_english =
            views::parse_language(request.query("lang")).value_or(language_) == views::Language::english;
        Exchange exchange{
            client, {"", request.is_local, in_english ? &english_ : &spanish_}, request.target.starts_with(api_prefix)};
        exchange.guard([&] {
            Admission admission = gate_.admit(request);
            exchange.visitor.device = std::move(admission.device);
            exchange.cookies = std::move(admission.cookies);
            route(request, exchange);
        });
    }

private:
    /// Finds what answers the request's path.
    void route(const Request& request, const Exchange& exchange) {
        const std::string path = request.path();
        const auto api_call = exchange.wants_json ? routes_.find(path.substr(api_prefix.size())) : routes_.end();
        const bool is_get = request.method == "GET" || (request.method == "HEAD" && !exchange.wants_json);
        if (api_call != routes_.end()) {
            if (request.method != "POST") throw Refusal(Status::wrong_method, "web.wrong_method");
            call(api_call->second, request, exchange);
        } else if (path == "/api/events" && is_get) {
            stream(request.query("table"), exchange);
        } else if (path == "/api/words" && is_get) {
            exchange.send(json_type, storage::to_line(exchange.visitor.catalogue->sentences()));
        } else if (const auto file = web::page_file(path == "/" ? "/index.html" : path)) {
            if (!is_get) throw Refusal(Status::wrong_method, "web.wrong_method");
            exchange.send(type_of(path), std::string(*file));
        } else {
            throw Refusal(Status::not_found, "web.not_found");
        }
    }

    /// Queues a call of the API. A form on another website cannot send JSON's type, so that is required too.
    void call(const Route& route, const Request& request, const Exchange& exchange) {
        if (!request.header("content-type").starts_with(json_type)) throw Refusal(Status::wrong_type, "web.not_json");
        WorkQueue& queue = route.searches ? hall_.workers().coach : hall_.workers().desk;
        exchange.defer(queue, [this, &route, body = request.body](const Exchange& queued) {
            const Call asked{hall_, queued.visitor, Fields(storage::parse_json(body)), queued.client->gone()};
            queued.send(json_type, storage::to_line(route.answer(asked)));
        });
    }

    /// Opens the event stream of a table.
    void stream(const std::string& name, const Exchange& exchange) {
        exchange.defer(hall_.workers().desk, [this, name](const Exchange& queued) {
            const std::shared_ptr<Table> table = hall_.table(name);
            queued.send(event_stream_type, "");
            table->watch(queued.visitor, queued.client);
        });
    }

    views::Language language_;
    views::Catalogue spanish_{views::Language::spanish};
    views::Catalogue english_{views::Language::english};
    Gate gate_;
    Routes routes_;
    Hall hall_;
};

}  // namespace

Handler open_site(const Settings& settings, const std::string& key, const std::string& invitation) {
    return [site = std::make_shared<Site>(settings, key, invitation)](
               const Request& request, const std::shared_ptr<Client>& client) { site->handle(request, client); };
}

}  // namespace sobremesa::server
