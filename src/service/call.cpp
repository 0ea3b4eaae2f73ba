// What a call can say of itself.
#include "service/call.hpp"

#include "service/hall.hpp"

namespace sobremesa::service {

const views::Catalogue& catalogue_of(views::Language language) {
    static const views::Catalogue spanish = views::Catalogue(views::Language::spanish).for_page();
    static const views::Catalogue english = views::Catalogue(views::Language::english).for_page();
    return language == views::Language::english ? english : spanish;
}

void Call::report(double done) const {
    const bool has_left = visitor.gone.stop_requested();
    hall.jobs().note(visitor.device, "review", has_left ? 1 : done);
    hall.settings().progress("review", done);
    if (has_left) throw Abandoned();
}

}  // namespace sobremesa::service
