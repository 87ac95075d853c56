//! Buttons that stand for actions, so that a click and a key do the same thing by the same path.

use bevy::ecs::system::SystemParam;

use crate::prelude::*;

const IDLE: Paint = Paint::hex(0x222540);
const HOVERED: Paint = Paint::hex(0x3A406A);
const WORD: ui::Style = ui::Style { size: 14.0, bold: true };

#[derive(Component)]
#[require(Button, InForce)]
pub struct Trigger(pub Action);

/// Whether what a button stands for is switched on.
#[derive(Component, Default, PartialEq)]
pub struct InForce(pub bool);

/// A part of a button that goes dark when the button is filled.
#[derive(Component)]
pub struct Lettering;

#[derive(SystemParam)]
pub struct Presses<'w, 's> {
    actions: Actions<'w, 's>,
    buttons: Query<'w, 's, (&'static Trigger, &'static Interaction), Changed<Interaction>>,
}

impl Presses<'_, '_> {
    pub fn just(&self, action: Action) -> bool {
        self.actions.just_pressed(&action)
            || self.buttons.iter().any(|(trigger, state)| trigger.0 == action && *state == Interaction::Pressed)
    }

    pub fn held(&self, action: Action) -> bool {
        self.actions.pressed(&action)
    }

    /// From -1 to 1, as one or the other is held.
    pub fn axis(&self, less: Action, more: Action) -> f32 {
        f32::from(self.held(more)) - f32::from(self.held(less))
    }

    pub fn step(&self, less: Action, more: Action) -> isize {
        isize::from(self.just(more)) - isize::from(self.just(less))
    }
}

/// A small button: a key cap and a word.
pub fn chip(action: Action, word: &'static str) -> impl Bundle {
    let node = Node { height: px(32), padding: UiRect::horizontal(px(9)), ..ui::row(7.0) };
    let word = (Lettering, ui::text(word, WORD, paint::TEXT), TextLayout::no_wrap());
    (Trigger(action), node, ui::panel(IDLE), children![ui::keycap(&[action]), word])
}

/// The row along the bottom of the screen: for each button its action, icon and word.
pub fn bar(buttons: &[(Action, &'static str, &'static str)], parent: &mut ChildSpawnerCommands) {
    parent.spawn((super::Solid, ui::row(6.0))).with_children(|row| {
        for &(action, icon, word) in buttons {
            let node = Node {
                min_width: px(82),
                height: px(54),
                padding: UiRect::horizontal(px(9)),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..ui::column(2.0)
            };
            let top = (ui::row(7.0), children![ui::keycap(&[action]), (Lettering, ui::icon(icon, 20.0, paint::TEXT))]);
            let word = (Lettering, ui::text(word, WORD, paint::TEXT), TextLayout::no_wrap());
            row.spawn((Trigger(action), node, ui::panel(IDLE), children![top, word]));
        }
    });
}

pub fn light(
    mut buttons: Query<(Entity, &InForce, &Interaction, &mut ImageNode), Or<(Changed<InForce>, Changed<Interaction>)>>,
    mut lettering: Query<AnyOf<(&mut ImageNode, &mut TextColor)>, (With<Lettering>, Without<InForce>)>,
    children: Query<&Children>,
) {
    for (button, in_force, interaction, mut backing) in &mut buttons {
        let (fill, ink) = match (in_force.0, interaction) {
            (true, _) | (_, Interaction::Pressed) => (paint::FRIEND.shaded(0.9), paint::PANEL),
            (_, Interaction::Hovered) => (HOVERED, paint::TEXT),
            (_, Interaction::None) => (IDLE, paint::TEXT),
        };
        backing.color = fill.into();
        let mut parts = lettering.iter_many_mut(children.iter_descendants(button));
        while let Some((image, text)) = parts.fetch_next() {
            image.into_iter().for_each(|mut image| image.color = ink.into());
            text.into_iter().for_each(|mut text| text.0 = ink.into());
        }
    }
}
