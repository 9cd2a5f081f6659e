// The Spinbox case: a shell with the buttons on top, a leaning face with the OLED, and a base with the Pi.
// NOT YET PRINTED. Measure your own parts first; ../README.md gives each dimension's source.
// Millimetres. The parts come out as they lie on the printer's bed, and need no supports.

/* [What to make] */
part = "assembled"; // [assembled, exploded, shell, face, base, clashes, in_the_way]
// "zero" is the Zero W and Zero 2 W; "b" is the 3 B, 4 B and 5.
pi = "zero"; // [zero, b]
oled = "2.42"; // [1.3, 2.42]
// Off for the one-button build.
small_buttons = true;
// Room for a USB speaker under the top, and for its plugs behind the Pi. Only with a Zero.
speaker = true;
// On a Zero with no speaker, an opening at its USB socket, for a number pad.
usb_opening = true;
// How far the screen leans back from the upright, in degrees.
lean = 28;

/* [Parts] */
big_button_hole = 26;
big_button_bezel = 61;
// Below the top, with its switch and the wires' connectors.
big_button_depth = 62;
small_button_hole = 12;
small_button_depth = 35;
buzzer_diameter = 14;
// Its grille is on the face that the first two span.
speaker_size = [84, 43, 32];
// The circuit board, the lit area, and how far the lit area's middle lies above the board's.
oled_board = oled == "2.42" ? [71, 48.5] : [35.5, 33.5];
oled_lit = oled == "2.42" ? [55.01, 27.49] : [29.42, 14.7];
oled_rise = oled == "2.42" ? 3.2 : 2;

/* [Printing] */
wall = 2.4;
top = 3;
bottom = 3;
// Added around every hole and pocket.
play = 0.3;
corner = 12;

/* [Hidden] */
$fn = 64;
nudge = 0.01;

pi_board = pi == "zero" ? [65, 30] : [85, 56];
pi_holes = [for (x = [3.5, 61.5], y = [3.5, pi_board.y - 3.5]) [x, y]];
pi_power = pi == "zero" ? 54 : 11.2; // from the SD card's end
zero_usb = 41.4;
pi_lift = 5;
pi_headroom = 28; // jumper plugs and the bend of their wires
has_speaker = speaker && pi == "zero";
bay = has_speaker ? 25 : 0; // behind the Pi, for the plugs and the speaker's coiled cable

// x runs to the right, y away from the player, and z up from the table.
stack = has_speaker ? pi_lift + pi_headroom + speaker_size.z : 0;
height = bottom + max(big_button_depth, 62, stack) + 2 + top;
setback = height * tan(lean); // of the top's front edge
outer = [116 + 2 * wall, setback + 78 + pi_board.y + bay, height];
inner = [outer.x - 2 * wall, outer.y - 2 * wall];
ceiling = outer.z - top;
front = -outer.y / 2;
big_at = [0, front + setback + 44];
// Left and right flank the big button. Undo sits apart, where it is not hit by mistake.
small_at = small_buttons ? [[-45, big_at.y - 14], [45, big_at.y - 14], [45, big_at.y + 19]] : [];
buzzer_at = [-45, big_at.y + 19];
speaker_at = [0, inner.y / 2 - 5 - speaker_size.y / 2];
// On the face, y runs up its slope from the table, and z out towards the players.
slope = ceiling / cos(lean);
face_width = 82;
face_thickness = 2;
oled_at = [0, slope / 2 + 8];
post = 9;
post_at = [for (x = [-1, 1], y = [front + setback + 6, inner.y / 2 - 5]) [x * (inner.x / 2 - 5), y]];
// From the screen: a child who sits near, one across the mat, and a parent who kneels.
eyes = [for (eye = [[500, 550], [1500, 550], [800, 950]], turn = [-30, 0, 30])
    [eye.x * sin(turn), front - eye.x * cos(turn), eye.y]];

module rounded(size, radius) offset(radius) square([size.x, size.y] - 2 * [radius, radius], true);
module slab(from, to) translate([0, 0, from]) linear_extrude(to - from) children();
module at(places) for (place = places) translate(place) children();
module on_face() translate([0, front, 0]) rotate([90 - lean, 0, 0]) children();
module behind_face(depth) on_face() translate([-200, -100, -400 - depth]) cube(400);

module cavity() intersection() {
    slab(-1, ceiling) rounded(inner, corner - wall);
    behind_face(2 * wall + face_thickness);
}

// The face slides up into a groove, and the base then holds it there.
module face_plate(grown = 0) intersection() {
    on_face() slab(-wall - face_thickness - grown, -wall + grown) square([face_width + 2 * grown, 300], true);
    slab(grown ? 0 : bottom + play, ceiling - play + grown) square(400, true);
}

// The Pi's own frame: it is turned so that its power socket faces the back wall.
module on_pi() translate([pi_board.x / 2, inner.y / 2 - 3 - bay]) rotate(180) children();

module speaker_outline() if (has_speaker) translate(speaker_at) square([speaker_size.x, speaker_size.y], true);

module grille() if (has_speaker) translate(speaker_at)
    for (x = [-7:7]) translate([5 * x, 0]) square([2, speaker_size.y - 12], true);

module arrow() polygon([[-3, 0], [2, 3.2], [2, -3.2]]);

module undo_sign() {
    difference() {
        circle(3.6);
        circle(2.3);
        translate([-5, -5]) square([5, 10]);
    }
    translate([-1.2, 2.95]) scale(0.75) arrow();
    translate([-2.5, -3.6]) square([2.6, 1.3]);
}

module signs() if (small_buttons) {
    translate(small_at[0] - [0, 14]) arrow();
    translate(small_at[1] - [0, 14]) rotate(180) arrow();
    translate(small_at[2] + [0, 14]) undo_sign();
}

// It widens outwards, so that the whole floor can read the screen.
module window() on_face() translate(oled_at + [0, oled_rise]) hull() {
    slab(-wall - face_thickness - nudge, -wall - face_thickness) square(oled_lit + [3, 3], true);
    slab(-wall, -wall + nudge) square(oled_lit + [3, 3] + 1.6 * [face_thickness, face_thickness], true);
}

module rim() difference() {
    offset(delta = play + 1.6) children();
    offset(delta = play) children();
}

module face() difference() {
    union() {
        face_plate();
        // Rails above and below the board. There are none at its ends, which pass the groove.
        on_face() slab(-wall - face_thickness - 3, -wall - 1) translate(oled_at) intersection() {
            rim() square(oled_board, true);
            square([oled_board.x - 10, 100], true);
        }
    }
    window();
}

module shell() difference() {
    union() {
        difference() {
            intersection() {
                hull() {
                    slab(bottom, outer.z - 2) rounded(outer, corner);
                    slab(bottom, outer.z) offset(-1.8) rounded(outer, corner);
                }
                behind_face(0);
            }
            cavity();
        }
        slab(bottom, ceiling + nudge) for (place = post_at) intersection() {
            rounded(inner + [wall, wall], corner - wall / 2);
            hull() at([place, place + 8 * [sign(place.x), place.y > 0 ? 1 : 0]]) circle(d = post);
        }
        slab(ceiling - 4, ceiling + nudge) rim() translate(buzzer_at) circle(d = buzzer_diameter);
        slab(ceiling - 6, ceiling + nudge) rim() speaker_outline();
    }
    // The opening for the face runs out at the rim, so that nothing has to be bridged.
    slab(0, ceiling) translate([0, front + setback / 2]) square([face_width - 7, setback + 20], true);
    face_plate(play);
    slab(ceiling - 1, outer.z + 1) {
        translate(big_at) circle(d = big_button_hole + 2 * play);
        at(small_at) circle(d = small_button_hole + 2 * play);
        grille();
        translate(buzzer_at) at([[0, 0], for (a = [0:60:300]) 4 * [cos(a), sin(a)]]) circle(d = 2, $fn = 20);
    }
    slab(outer.z - 0.6, outer.z + 1) signs();
    slab(0, bottom + 14) at(post_at) circle(d = 2.5, $fn = 20); // M3 screws cut their own thread
    on_pi() slab(0, bottom + pi_lift + 8.5)
        for (x = pi == "zero" && usb_opening && !has_speaker ? [pi_power, zero_usb] : [pi_power])
            translate([x, -5 - bay]) square([15, 10], true);
    // Vents, open at the rim too.
    slab(0, bottom + 22) for (x = [-1, 1], y = [0:5]) translate([x * outer.x / 2, inner.y / 2 - 18 - 7 * y]) square([3 * wall, 2.5], true);
}

module base() difference() {
    union() {
        slab(0, bottom) rounded(outer, corner);
        on_pi() slab(bottom - nudge, bottom + pi_lift) at(pi_holes) circle(d = 6);
    }
    on_pi() slab(1, bottom + pi_lift + 1) at(pi_holes) circle(d = 2.1, $fn = 20); // for M2.5
    at(post_at) {
        slab(-1, bottom + 1) circle(d = 3.4);
        translate([0, 0, -nudge]) cylinder(d1 = 6.6, d2 = 3.4, h = 1.8);
    }
}

// The room that each part needs inside.
module room(index) {
    if (index == 0) on_pi() slab(bottom + pi_lift + nudge, bottom + pi_lift + pi_headroom)
        translate([-3, -2.5]) square(pi_board + [6, 2.5]); // the card and the sockets stick out
    if (index == 1) slab(ceiling - big_button_depth, ceiling - nudge) translate(big_at) circle(d = 44);
    if (index == 2) slab(ceiling - small_button_depth, ceiling - nudge) at(small_at) circle(d = small_button_hole + 6);
    if (index == 3) on_face() slab(-wall - face_thickness - 24, -wall - face_thickness - nudge) translate(oled_at) square(oled_board, true);
    if (index == 4) slab(ceiling - 28, ceiling - nudge) translate(buzzer_at) circle(d = buzzer_diameter);
    if (index == 5) slab(ceiling - speaker_size.z, ceiling - nudge) speaker_outline();
    if (index == 6 && has_speaker) on_pi() slab(bottom + nudge, bottom + pi_lift + pi_headroom)
        translate([-12, -2.6 - bay]) square([pi_board.x + 24, bay]);
    if (index == 7) { shell(); base(); }
    if (index == 8) face();
}

// Empty if everything fits.
module clashes() for (a = [0:7], b = [a + 1:8]) intersection() { room(a); room(b); }

module big_button() translate([big_at.x, big_at.y, outer.z]) {
    color("#30343a") cylinder(d = big_button_bezel, h = 8);
    color("#e8452c") translate([0, 0, 8]) scale([1, 1, 0.45]) difference() {
        sphere(d = big_button_bezel - 9);
        translate([0, 0, -50]) cube(100, true);
    }
}

module lit_area() on_face() translate(oled_at + [0, oled_rise])
    slab(-wall - face_thickness - 0.5, -wall - face_thickness - 0.4) square(oled_lit, true);

// Empty if each of the eyes sees the whole of the lit area.
module in_the_way() {
    facing = [0, -cos(lean), sin(lean)];
    for (eye = eyes) assert(facing * (eye - [0, front, 0]) / norm(eye - [0, front, 0]) > 0.8, "The screen is seen too much from the side.");
    intersection() {
        hull() { lit_area(); at(eyes) cube(1, true); }
        union() { shell(); face(); base(); big_button(); }
    }
}

module shell_on_bed() translate([0, 0, outer.z]) rotate([0, 180, 0]) children();
module face_on_bed() translate([0, slope / 2, -wall]) rotate([90 + lean, 0, 0]) translate([0, -front, 0]) children();

// Only for the picture.
module top_with_parts() {
    color("#f2ead8") render() shell();
    color("#30343a") render() face();
    color("#bfe6ff") lit_area();
    big_button();
    translate([0, 0, outer.z]) {
        color("#30343a") at(small_at) cylinder(d = small_button_hole + 5, h = 2.5);
        color("#2f86d6") at(small_at) cylinder(d = small_button_hole - 1, h = 5.5);
    }
    color("#30343a") slab(outer.z - 0.5, outer.z - 0.1) signs();
}

module base_with_pi() {
    color("#7c8794") render() base();
    on_pi() {
        color("#2e9a55") slab(bottom + pi_lift, bottom + pi_lift + 1.4) difference() {
            translate(pi_board / 2) rounded(pi_board, 3);
            at(pi_holes) circle(d = 2.75);
        }
        color("#30343a") slab(bottom + pi_lift, bottom + pi_lift + 9) translate([32.5, pi_board.y - 3.5]) square([51, 5], true);
    }
}

if (part == "shell") shell_on_bed() shell();
else if (part == "face") face_on_bed() face();
else if (part == "base") base();
else if (part == "clashes") clashes();
else if (part == "in_the_way") in_the_way();
else {
    top_with_parts();
    if (part == "exploded") {
        translate([outer.x + 25, 0, 0]) base_with_pi();
        translate([outer.x + 25, -25, bottom]) color("#30343a") face_on_bed() render() face();
        color("#f2ead8") translate([2 * outer.x + 50, 0, 0]) shell_on_bed() render() shell();
        color("#30343a") translate([2 * outer.x + 50, 0, 0]) shell_on_bed() room(5);
    } else base_with_pi();
}
