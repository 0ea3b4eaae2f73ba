// The way of a call: to its lane, to the function that answers it, and back as JSON.
#include "service/service.hpp"

#include "service/classroom/classroom.hpp"
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

/// Passes on each kind of warning once a minute at most, since forty tables would all give the same ones.
Warn sparingly(Warn warn, const Scheduler& clock) {
    struct Silences {
        std::mutex mutex;
        std::map<std::string, Scheduler::Time> until;
    };
    return [warn = std::move(warn), &clock, silences = std::make_shared<Silences>()](const Message& message) {
        const std::scoped_lock lock(silences->mutex);
        if (clock.now() < silences->until[message.key]) return;
        silences->until[message.key] = clock.now() + std::chrono::minutes(1);
        warn(message);
    };
}

/// Has a lane do the `work` that replies to a visitor, unless they have left by then. What it throws is the reply.
void defer(Scheduler& scheduler, Lane lane, const Visitor& visitor, const Reply& reply,
           const std::function<void(Lane)>& work) {
    const auto job = [&scheduler, lane, visitor, reply, work] {
        try {
            if (!visitor.gone.stop_requested()) work(lane);
        } catch (const NeedsSolver&) {
            defer(scheduler, Lane::solver, visitor, reply, work);
        } catch (const Illegal& move) {
            const std::string reason = catalogue_of(visitor.language).text(move.message());
            reply({Status::refused,
                   storage::to_line({{"error", "web.illegal"}, {"reason", move.message().key}, {"message", reason}})});
        } catch (const std::exception& error) {
            reply(refusal(status_of(error), views::cause_of(error), visitor.language));
        }
    };
    if (!scheduler.post(lane, job, {})) reply(refusal(Status::busy, {"web.busy"}, visitor.language));
}

}  // namespace

const Routes& all_routes() {
    static const Routes routes = [] {
        Routes all = table_routes();
        all.merge(sharing_routes());
        all.merge(folder_routes());
        all.merge(classroom_routes());
        for (const GameKind& kind : game_kinds()) all.insert(kind.routes.begin(), kind.routes.end());
        return all;
    }();
    return routes;
}

Service::Service(Settings settings, Scheduler& scheduler) {
    settings.dir.warn = sparingly(settings.dir.warn, scheduler);
    hall_ = std::make_unique<Hall>(std::move(settings), scheduler);
}

Service::~Service() = default;

void Service::call(const Visitor& visitor, const std::string& name, std::string body, const Reply& reply) {
    const auto found = all_routes().find(name);
    if (found == all_routes().end()) {
        reply(refusal(Status::not_found, {"web.not_found"}, visitor.language));
        return;
    }
    const Route& route = found->second;
    const auto answer = [this, &route, visitor, body = std::move(body), reply](Lane lane) {
        if (route.transfer) {
            reply({Status::ok, route.transfer({*hall_, visitor, Fields(Json::object())}, body)});
            return;
        }
        const auto asked = std::make_shared<Call>(Call{*hall_, visitor, Fields(storage::parse_json(body)), lane});
        if (asked->fields.has("tab")) asked->visitor.tab = asked->fields.text("tab");
        const Search search = route.prepare ? route.prepare(*asked) : Search([&] { return route.answer(*asked); });
        const auto finish = [asked, search, reply](Lane /*lane*/) { reply({Status::ok, storage::to_line(search())}); };
        if (route.prepare && lane == Lane::desk) {
            defer(hall_->scheduler(), route.lane, visitor, reply, finish);
        } else {
            finish(lane);
        }
    };
    defer(hall_->scheduler(), route.prepare ? Lane::desk : route.lane, visitor, reply, answer);
}

void Service::watch(const Visitor& visitor, std::string table, const Reply& reply, Push push) {
    const auto join = [this, visitor, name = std::move(table), reply, push = std::move(push)](Lane /*lane*/) {
        hall_->table(TableName::parse(name))->watch(visitor, reply, push);
    };
    defer(hall_->scheduler(), Lane::desk, visitor, reply, join);
}

void Service::forget(const std::string& table) { hall_->forget(TableName::parse(table)); }

void Service::tick() {
    for (const std::shared_ptr<Table>& table : hall_->tables()) table->tick();
    catch_up(hall_->dir());
}

std::optional<Lane> lane_of(const std::string& name) {
    return all_routes().contains(name) ? std::optional(all_routes().at(name).lane) : std::nullopt;
}

Answer refusal(Status status, const Message& message, views::Language language) {
    return {status, storage::to_line({{"error", message.key}, {"message", catalogue_of(language).text(message)}})};
}

}  // namespace sobremesa::service
