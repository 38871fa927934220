; Generated from crates/kit/z80/rules.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"camera_limits" = external global [2 x i16]
@"kit_hero_steps" = external global i8
@"kit_memory" = external global i8
@"kit_moves" = external global <{ [2 x i8], i8, i16, [2 x i16], [2 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [2 x i8], [2 x i16], i8, { i8, i8 }, i8, i8, i8, i8, i8, i16, i8, i8, i8, i8, i8, [2 x i16], i16, [2 x i16], [2 x i8], i8, [2 x i16], i8 }>
@"kit_page_ending" = external global i8
@"kit_page_game_over" = external global i8
@"kit_page_paused" = external global i8
@"kit_page_status" = external global i8
@"kit_page_title" = external global i8
@"kit_platform" = external global { i8, i8, i8, i8, i8 }
@"kit_run_up" = external global i16
@"kit_settings" = external global <{ i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i8, i16, i16, i16, i16, i8, i8, i8, i8, i8, i8, i8, [10 x i16], i8, i16, i16, i16, [2 x { i8, i8, i8 }], i8, [2 x i16], i8, [2 x i16], i8, i8, i8, i8, i16, i8, i8, i8, i16, i8, i8, i8, i8, i8, i8, i8, i8, i16, i8, i8, i8, i8, i8, i8, i8, [4 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [32 x i8], <{ [2 x i8], [2 x i8], [2 x i8], [10 x i16], i8, i8, i16, i8, i16, i8, i8, i8, i16, i8, i8, i16, i8, i8, i8, i8, i8, i8, [2 x i8], i16, [2 x i16], i8, i8, i8, i8, i16, i16, i16, i16, i8, i16, i8, i16, [2 x i16], i8 }> }>
@"kit_state" = external global <{ i16, i16, i16, i8, i8, i8, i8, i8, i8, i16, i16, [4 x i8], i8, i8, i8, i16, i16, i16, i16, i8, i8, i16, i8, i8, i8, i16, i8, i8, i16, i16, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], i8, i8, { i8, i8 }, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], [2 x i8], i8, i16, i8, i8, i16, i16, i16, i8, i8, i16, i8, i8, i16, i8, i8, i8 }>
@"kit_works" = external global <{ i16, i8, i8, i8, [32 x { i8, i8 }], [32 x i16], [32 x i16], { i8, i8 }, i16, i16, i8, i16 }>
@"last_tune" = external global i8
@"level_data" = external global i8
@"map_last" = external global [2 x i8]

define internal i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %0, i8 %1, i8 %2) #0 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %4 = add i16 %0, 2
  %5 = inttoptr i16 %4 to ptr
  %6 = load i8, ptr %5, align 1
  %7 = and i8 %6, 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %15, label %9
9:
  %10 = add i16 %0, 5
  %11 = inttoptr i16 %10 to ptr
  %12 = load i16, ptr %11, align 1
  %13 = call i8 @change_tile(i8 %1, i8 %2, i16 %12)
  %14 = icmp eq i8 %13, 0
  br label %15
15:
  %16 = phi i1 [ %14, %9 ], [ false, %3 ]
  ret i1 %16
}

define void @"game_main"() #13 {
  store i16 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 149), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @kit_on_boot()
  br label %4
4:
  br label %5
5:
  call void @"kit_rules::flow::game::<rules::Z80>"()
  br label %5
}

define void @"kit_act"(i8 %0, i8 %1) #1 {
  call void @"kit_rules::tiles::act::<rules::Z80>"(i8 %0, i8 %1)
  ret void
}

define void @"kit_add_score"(i16 %0) #14 {
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0)
  ret void
}

define void @"kit_dismiss_sign"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %12
3:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  br label %4
4:
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %12, label %7
7:
  %8 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %10 = icmp eq i16 %8, %9
  br i1 %10, label %12, label %11
11:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %4
12:
  ret void
}

define void @"kit_do_chore"() #1 {
  call void @"kit_rules::play::do_chore::<rules::Z80>"()
  ret void
}

define void @"kit_look_on"() #1 {
  %1 = call i8 @read_input()
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  %3 = xor i8 %2, -1
  %4 = and i8 %1, %3
  store i8 %4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  call void @"kit_rules::play::show::<rules::Z80>"()
  ret void
}

define void @"kit_meet_platform"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %2 = trunc i16 %1 to i8
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %4 = add i8 %3, %2
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 3), align 1
  %6 = sub i8 %4, %5
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 4), align 1
  %8 = icmp slt i8 %6, 0
  br i1 %8, label %62, label %9
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %11 = add i8 %10, -1
  %12 = load i16, ptr @"kit_state", align 1
  %13 = trunc i16 %12 to i8
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %15 = sub i8 %11, %14
  %16 = add i8 %15, %13
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 2), align 1
  %18 = add i8 %17, %11
  %19 = icmp ult i8 %16, %18
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %21 = icmp eq i8 %20, 1
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %62
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %25 = icmp eq i8 %24, 2
  br i1 %25, label %62, label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 74), align 1
  %28 = sub i8 %2, %27
  %29 = add i8 %28, %7
  %30 = icmp eq i8 %24, 1
  %31 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %32 = icmp sgt i16 %31, -1
  %33 = select i1 %30, i1 %32, i1 false
  br i1 %33, label %38, label %34
34:
  %35 = icmp ne i8 %4, %5
  %36 = icmp sle i8 %6, %29
  %37 = and i1 %35, %36
  br i1 %37, label %49, label %62
38:
  %39 = icmp sgt i8 %7, -1
  br i1 %39, label %42, label %40
40:
  %41 = call i8 @llvm.smax.i8(i8 %29, i8 0)
  br label %46
42:
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %44 = shl i8 %43, 1
  %45 = add i8 %44, %29
  br label %46
46:
  %47 = phi i8 [ %45, %42 ], [ %41, %40 ]
  %48 = icmp sgt i8 %6, %47
  br i1 %48, label %62, label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %54, label %52
52:
  %53 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %6)
  br label %56
54:
  %55 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %6)
  br label %56
56:
  %57 = phi i8 [ %55, %54 ], [ %53, %52 ]
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %62
59:
  %60 = load i8, ptr @"kit_platform", align 1
  %61 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  store i8 %60, ptr getelementptr nuw (i8, ptr @"kit_state", i16 75), align 1
  store i8 %61, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  call void @"kit_rules::hero::footing::land::<rules::Z80>"(i8 3)
  br label %62
62:
  ret void
}

define void @"kit_note_room"() #1 {
  call void @"kit_rules::tiles::memory::note_so_far::<rules::Z80>"()
  ret void
}

define i8 @"kit_open_gate"(i8 %0, i8 %1) #1 {
  %3 = load i8, ptr @"map_last", align 1
  %4 = icmp ule i8 %0, %3
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %6 = icmp ule i8 %1, %5
  %7 = select i1 %4, i1 %6, i1 false
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 86), align 1
  %9 = trunc nuw i8 %8 to i1
  %10 = select i1 %7, i1 %9, i1 false
  br i1 %10, label %11, label %34
11:
  %12 = call i32 @get_tile(i8 %0, i8 %1)
  %13 = lshr i32 %12, 16
  %14 = trunc i32 %13 to i8
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %34, label %16
16:
  %17 = add i8 %14, -1
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %19 = trunc nuw i8 %18 to i1
  %20 = select i1 %19, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %21 = zext i8 %17 to i16
  %22 = mul nuw nsw i16 %21, 7
  %23 = add i16 %20, %22
  %24 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %25 = and i16 %24, 512
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %34, label %27
27:
  %28 = inttoptr i16 %23 to ptr
  %29 = load i8, ptr %28, align 1
  %30 = icmp eq i8 %29, 9
  br i1 %30, label %31, label %34
31:
  %32 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %23, i8 %0, i8 %1)
  %33 = zext i1 %32 to i8
  br label %34
34:
  %35 = phi i8 [ 0, %16 ], [ 0, %2 ], [ 0, %27 ], [ %33, %31 ], [ 0, %11 ]
  ret i8 %35
}

define void @"kit_play"() #1 {
  call void @"kit_rules::play::until_stopped::<rules::Z80>"()
  ret void
}

define void @"kit_print_own_text"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %4 = trunc nuw i8 %3 to i1
  %5 = select i1 %2, i1 %4, i1 false
  br i1 %5, label %6, label %23
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %19, label %9
9:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %19, label %12
12:
  %13 = phi i8 [ %16, %15 ], [ 0, %9 ]
  %14 = icmp ugt i8 %7, %13
  br i1 %14, label %15, label %19
15:
  %16 = add nuw i8 %13, 1
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %18 = add i8 %17, %13
  call void @clear_line(i8 %18)
  br label %12
19:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1, !range !{i8 0, i8 2}
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %23
22:
  call void @kit_on_status()
  br label %23
23:
  ret void
}

define void @"kit_print_title"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_title" to i16), i8 -1)
  br label %4
4:
  ret void
}

define internal void @"kit_rules::camera::cut_to_hero::<rules::Z80>"() #6 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 57), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 60), align 1
  %3 = load i16, ptr @"kit_state", align 1
  %4 = trunc i16 %3 to i8
  %5 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %6 = trunc i16 %5 to i8
  store i8 %4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 86), align 1
  store i8 %6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 87), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 88), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 89), align 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %8 = and i8 %7, 64
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %14, label %10
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 57), align 1, !range !{i8 0, i8 2}
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %15
13:
  call void @"kit_rules::camera::turn_screen::<rules::Z80>"(i1 false, i8 undef)
  br label %16
14:
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  br label %16
15:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  br label %14
16:
  ret void
}

define internal void @"kit_rules::camera::follow::<rules::Z80>"() #6 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %8
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %6 = or i8 %5, %4
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %8, label %22
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %10 = and i8 %9, 64
  %11 = icmp ne i8 %10, 0
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 57), align 1
  %13 = trunc nuw i8 %12 to i1
  %14 = select i1 %11, i1 %13, i1 false
  br i1 %14, label %18, label %15
15:
  %16 = and i8 %9, 32
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %20, label %21
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 239), align 1
  call void @"kit_rules::camera::turn_screen::<rules::Z80>"(i1 true, i8 %19)
  br label %23
20:
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  br label %23
21:
  call void @"kit_rules::camera::scroll::<rules::Z80>"()
  br label %23
22:
  call void @"kit_rules::camera::steer::<rules::Z80>"()
  br label %23
23:
  ret void
}

define internal void @"kit_rules::camera::follow_hero::<rules::Z80>"() #5 {
  %1 = load i16, ptr @"kit_state", align 1
  %2 = trunc i16 %1 to i8
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 56), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 58), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 86), align 1
  %6 = sub i8 %2, %5
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 88), align 1
  %8 = add i8 %6, %7
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 86), align 1
  %9 = call i8 @llvm.smax.i8(i8 %8, i8 0)
  %10 = call i8 @llvm.umin.i8(i8 %3, i8 %9)
  store i8 %10, ptr getelementptr nuw (i8, ptr @"kit_state", i16 88), align 1
  %11 = lshr i8 %10, 1
  %12 = sub i8 %4, %11
  %13 = zext i8 %12 to i16
  %14 = sub i16 %1, %13
  %15 = load i16, ptr @"camera_limits", align 2
  %16 = icmp ugt i16 %14, %15
  br i1 %16, label %17, label %19
17:
  %18 = call i16 @"kit_rules::grid::outside"(i16 %14, i16 %15)
  br label %19
19:
  %20 = phi i16 [ %18, %17 ], [ %14, %0 ]
  store i16 %20, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %21 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %22 = trunc i16 %21 to i8
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 59), align 1
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 61), align 1
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 87), align 1
  %26 = sub i8 %22, %25
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 89), align 1
  %28 = add i8 %26, %27
  store i8 %22, ptr getelementptr nuw (i8, ptr @"kit_state", i16 87), align 1
  %29 = call i8 @llvm.smax.i8(i8 %28, i8 0)
  %30 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %31 = trunc nuw i8 %30 to i1
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %33 = icmp ne i8 %32, 1
  %34 = select i1 %31, i1 %33, i1 false
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %36 = select i1 %34, i8 %35, i8 0
  %37 = add i8 %29, %36
  %38 = call i8 @llvm.umin.i8(i8 %23, i8 %37)
  store i8 %38, ptr getelementptr nuw (i8, ptr @"kit_state", i16 89), align 1
  %39 = lshr i8 %38, 1
  %40 = sub nsw i8 0, %39
  %41 = select i1 %31, i8 %38, i8 %40
  %42 = add i8 %41, %24
  %43 = zext i8 %42 to i16
  %44 = sub i16 %21, %43
  %45 = load i16, ptr getelementptr nuw (i8, ptr @"camera_limits", i16 2), align 2
  %46 = icmp ugt i16 %44, %45
  br i1 %46, label %47, label %49
47:
  %48 = call i16 @"kit_rules::grid::outside"(i16 %44, i16 %45)
  br label %49
49:
  %50 = phi i16 [ %48, %47 ], [ %44, %19 ]
  store i16 %50, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  ret void
}

define internal void @"kit_rules::camera::scroll::<rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 51), align 1
  %4 = icmp eq i16 %3, 0
  br i1 %4, label %18, label %5
5:
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 55), align 1
  %7 = zext i8 %6 to i16
  %8 = add i16 %3, %7
  %9 = trunc i16 %8 to i8
  store i8 %9, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 55), align 1
  %10 = ashr i16 %8, 8
  %11 = add i16 %10, %1
  %12 = load i16, ptr @"camera_limits", align 2
  %13 = icmp ugt i16 %11, %12
  br i1 %13, label %14, label %16
14:
  %15 = call i16 @"kit_rules::grid::outside"(i16 %11, i16 %12)
  br label %16
16:
  %17 = phi i16 [ %15, %14 ], [ %11, %5 ]
  store i16 %17, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  br label %18
18:
  %19 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 53), align 1
  %20 = icmp eq i16 %19, 0
  br i1 %20, label %34, label %21
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 56), align 1
  %23 = zext i8 %22 to i16
  %24 = add i16 %19, %23
  %25 = trunc i16 %24 to i8
  store i8 %25, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 56), align 1
  %26 = ashr i16 %24, 8
  %27 = add i16 %26, %2
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"camera_limits", i16 2), align 2
  %29 = icmp ugt i16 %27, %28
  br i1 %29, label %30, label %32
30:
  %31 = call i16 @"kit_rules::grid::outside"(i16 %27, i16 %28)
  br label %32
32:
  %33 = phi i16 [ %31, %30 ], [ %27, %21 ]
  store i16 %33, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %34
34:
  ret void
}

define internal void @"kit_rules::camera::steer::<rules::Z80>"() #2 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %5 = or i8 %4, %3
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %7 = and i8 %6, 64
  %8 = icmp ne i8 %7, 0
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 57), align 1
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %8, i1 %10, i1 false
  br i1 %11, label %15, label %12
12:
  %13 = and i8 %6, 32
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %17, label %18
15:
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 239), align 1
  call void @"kit_rules::camera::turn_screen::<rules::Z80>"(i1 true, i8 %16)
  br label %19
17:
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  br label %19
18:
  call void @"kit_rules::camera::scroll::<rules::Z80>"()
  br label %19
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %21 = and i8 %20, 64
  %22 = icmp eq i8 %21, 0
  br i1 %22, label %23, label %109
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %25 = and i8 %24, 1
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %66, label %27
27:
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 55), align 1
  %29 = icmp ne i16 %28, 0
  br i1 %29, label %30, label %37
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 60), align 1
  %32 = zext i8 %31 to i16
  %33 = add i16 %28, %32
  %34 = trunc i16 %33 to i8
  %35 = lshr i16 %33, 8
  %36 = trunc nuw i16 %35 to i8
  store i8 %34, ptr getelementptr nuw (i8, ptr @"kit_state", i16 60), align 1
  br label %37
37:
  %38 = phi i8 [ %36, %30 ], [ undef, %27 ]
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %40 = and i8 %39, 1
  %41 = icmp eq i8 %40, 0
  br i1 %41, label %42, label %52
42:
  %43 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %44 = lshr i16 %43, 8
  %45 = trunc nuw i16 %44 to i8
  %46 = add i8 %45, 1
  %47 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %48 = call i8 @llvm.uadd.sat.i8(i8 %38, i8 %46)
  %49 = select i1 %29, i8 %48, i8 undef
  %50 = call i16 @"kit_rules::camera::toward"(i16 %1, i16 %47, i1 %29, i8 %49)
  %51 = icmp eq i16 %50, %47
  br i1 %51, label %61, label %63
52:
  %53 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 51), align 1
  %54 = load i16, ptr @"camera_limits", align 2
  %55 = icmp ugt i16 %53, %54
  br i1 %55, label %56, label %58
56:
  %57 = call i16 @"kit_rules::grid::outside"(i16 %53, i16 %54)
  br label %58
58:
  %59 = phi i16 [ %57, %56 ], [ %53, %52 ]
  %60 = call i16 @"kit_rules::camera::toward"(i16 %1, i16 %59, i1 %29, i8 %38)
  br label %63
61:
  %62 = and i8 %24, -2
  store i8 %62, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  br label %63
63:
  %64 = phi i8 [ %24, %58 ], [ %62, %61 ], [ %24, %42 ]
  %65 = phi i16 [ %60, %58 ], [ %47, %61 ], [ %50, %42 ]
  store i16 %65, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  br label %66
66:
  %67 = phi i8 [ %24, %23 ], [ %64, %63 ]
  %68 = and i8 %67, 2
  %69 = icmp eq i8 %68, 0
  br i1 %69, label %108, label %70
70:
  %71 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 57), align 1
  %72 = icmp ne i16 %71, 0
  br i1 %72, label %73, label %80
73:
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 61), align 1
  %75 = zext i8 %74 to i16
  %76 = add i16 %71, %75
  %77 = trunc i16 %76 to i8
  %78 = lshr i16 %76, 8
  %79 = trunc nuw i16 %78 to i8
  store i8 %77, ptr getelementptr nuw (i8, ptr @"kit_state", i16 61), align 1
  br label %80
80:
  %81 = phi i8 [ %79, %73 ], [ undef, %70 ]
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %83 = and i8 %82, 2
  %84 = icmp eq i8 %83, 0
  br i1 %84, label %85, label %95
85:
  %86 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %87 = lshr i16 %86, 8
  %88 = trunc nuw i16 %87 to i8
  %89 = add i8 %88, 1
  %90 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %91 = call i8 @llvm.uadd.sat.i8(i8 %81, i8 %89)
  %92 = select i1 %72, i8 %91, i8 undef
  %93 = call i16 @"kit_rules::camera::toward"(i16 %2, i16 %90, i1 %72, i8 %92)
  %94 = icmp eq i16 %93, %90
  br i1 %94, label %104, label %106
95:
  %96 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 53), align 1
  %97 = load i16, ptr getelementptr nuw (i8, ptr @"camera_limits", i16 2), align 2
  %98 = icmp ugt i16 %96, %97
  br i1 %98, label %99, label %101
99:
  %100 = call i16 @"kit_rules::grid::outside"(i16 %96, i16 %97)
  br label %101
101:
  %102 = phi i16 [ %100, %99 ], [ %96, %95 ]
  %103 = call i16 @"kit_rules::camera::toward"(i16 %2, i16 %102, i1 %72, i8 %81)
  br label %106
104:
  %105 = and i8 %67, -3
  store i8 %105, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  br label %106
106:
  %107 = phi i16 [ %103, %101 ], [ %90, %104 ], [ %93, %85 ]
  store i16 %107, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %108
108:
  ret void
109:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  br label %23
}

define internal i16 @"kit_rules::camera::toward"(i16 %0, i16 %1, i1 %2, i8 %3) #20 {
  %5 = zext i8 %3 to i16
  br i1 %2, label %6, label %14
6:
  %7 = add i16 %0, %5
  %8 = icmp ult i16 %7, %1
  br i1 %8, label %14, label %9
9:
  %10 = add i16 %1, %5
  %11 = icmp ult i16 %10, %0
  %12 = sub i16 %0, %5
  %13 = select i1 %11, i16 %12, i16 %1
  br label %14
14:
  %15 = phi i16 [ %7, %6 ], [ %1, %4 ], [ %13, %9 ]
  ret i16 %15
}

define internal void @"kit_rules::camera::turn_screen::<rules::Z80>"(i1 %0, i8 %1) #7 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 235), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nsw i8 -1, %5
  %7 = zext i8 %6 to i16
  %8 = or disjoint i16 %7, -256
  %9 = and i16 %8, %3
  %10 = load i16, ptr @"kit_state", align 1
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %12 = lshr i8 %11, 1
  %13 = zext nneg i8 %12 to i16
  %14 = add i16 %10, %13
  %15 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 58), align 1
  %16 = sub i16 0, %9
  br label %17
17:
  %18 = phi i16 [ %15, %2 ], [ %30, %27 ]
  %19 = sub i16 %14, %18
  %20 = icmp ult i16 %19, %9
  br i1 %20, label %21, label %27
21:
  %22 = phi i16 [ %18, %17 ]
  %23 = load i16, ptr @"camera_limits", align 2
  %24 = call i16 @llvm.umin.i16(i16 %23, i16 %22)
  %25 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %26 = icmp eq i16 %25, %24
  br i1 %26, label %35, label %31
27:
  %28 = icmp ult i16 %14, %18
  %29 = select i1 %28, i16 %16, i16 %9
  %30 = add i16 %29, %18
  store i16 %30, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 58), align 1
  br label %17
31:
  %32 = call i16 @"kit_rules::camera::toward"(i16 %25, i16 %24, i1 %0, i8 %1)
  store i16 %32, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %33 = icmp ne i16 %32, %24
  %34 = zext i1 %33 to i8
  store i8 %34, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  br label %35
35:
  %36 = phi i1 [ false, %21 ], [ %33, %31 ]
  %37 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 237), align 1
  %38 = and i16 %8, %37
  %39 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %40 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %41 = lshr i8 %40, 1
  %42 = zext nneg i8 %41 to i16
  %43 = add i16 %39, %42
  %44 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 60), align 1
  %45 = sub i16 0, %38
  br label %46
46:
  %47 = phi i16 [ %44, %35 ], [ %59, %56 ]
  %48 = sub i16 %43, %47
  %49 = icmp ult i16 %48, %38
  br i1 %49, label %50, label %56
50:
  %51 = phi i16 [ %47, %46 ]
  %52 = load i16, ptr getelementptr nuw (i8, ptr @"camera_limits", i16 2), align 2
  %53 = call i16 @llvm.umin.i16(i16 %52, i16 %51)
  %54 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %55 = icmp eq i16 %54, %53
  br i1 %55, label %65, label %60
56:
  %57 = icmp ult i16 %43, %47
  %58 = select i1 %57, i16 %45, i16 %38
  %59 = add i16 %58, %47
  store i16 %59, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 60), align 1
  br label %46
60:
  %61 = call i16 @"kit_rules::camera::toward"(i16 %54, i16 %53, i1 %0, i8 %1)
  store i16 %61, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %62 = icmp ne i16 %61, %53
  %63 = or i1 %62, %36
  %64 = zext i1 %63 to i8
  store i8 %64, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  br label %65
65:
  ret void
}

define internal void @"kit_rules::flow::begin_life::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_state", i16 36), i8 0, i64 5, i1 false)
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_state", i16 48), i8 0, i64 3, i1 false)
  br label %4
4:
  %5 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  store i16 %5, ptr @"kit_state", align 1
  store i16 %6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %7 = call i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"()
  br i1 %7, label %48, label %8
8:
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  %10 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  store i16 %9, ptr @"kit_state", align 1
  store i16 %10, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %11 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %12 = and i16 %11, 128
  %13 = icmp eq i16 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = call i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"()
  br i1 %15, label %26, label %16
16:
  %17 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 2) to ptr), align 1
  %18 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 4) to ptr), align 1
  store i16 %17, ptr @"kit_state", align 1
  br label %19
19:
  %20 = phi i16 [ %18, %16 ], [ %25, %22 ]
  store i16 %20, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %21 = call i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"()
  br i1 %21, label %48, label %22
22:
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %24 = icmp eq i16 %23, 0
  %25 = add i16 %23, -1
  br i1 %24, label %48, label %19
26:
  %27 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  %28 = load i16, ptr @"kit_state", align 1
  %29 = icmp eq i16 %28, %27
  br i1 %29, label %36, label %30
30:
  %31 = icmp slt i16 %28, %27
  %32 = select i1 %31, i16 1, i16 -1
  %33 = add i16 %32, %28
  store i16 %33, ptr @"kit_state", align 1
  %34 = call i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"()
  br i1 %34, label %45, label %35
35:
  store i16 %28, ptr @"kit_state", align 1
  br label %36
36:
  %37 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %38 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %39 = icmp eq i16 %38, %37
  br i1 %39, label %48, label %40
40:
  %41 = icmp slt i16 %38, %37
  %42 = select i1 %41, i16 1, i16 -1
  %43 = add i16 %42, %38
  store i16 %43, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %44 = call i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"()
  br i1 %44, label %45, label %46
45:
  br label %26
46:
  %47 = phi i16 [ %38, %40 ]
  store i16 %47, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %48
48:
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1, !range !{i8 0, i8 2}
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %51, label %52
51:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 103), align 1
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  br label %52
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %54 = trunc nuw i8 %53 to i1
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  %56 = trunc nuw i8 %55 to i1
  %57 = select i1 %54, i1 %56, i1 false
  br i1 %57, label %98, label %58
58:
  %59 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %60 = trunc nuw i8 %59 to i1
  %61 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  %62 = zext i1 %61 to i8
  store i8 %62, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %63 = select i1 %60, i8 1, i8 4
  store i8 %63, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_state", i16 66), i8 0, i64 7, i1 false)
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 187), align 1, !range !{i8 0, i8 2}
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %66, label %67
66:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %67
67:
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %69 = and i8 %68, 6
  %70 = icmp ne i8 %69, 0
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 203), align 1
  %72 = icmp ne i8 %71, 0
  %73 = select i1 %70, i1 true, i1 %72
  br i1 %73, label %82, label %74
74:
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %76 = and i8 %75, 16
  %77 = icmp eq i8 %76, 0
  br i1 %77, label %78, label %82
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %80 = and i8 %79, 1
  %81 = icmp eq i8 %80, 0
  br i1 %81, label %83, label %86
82:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  br label %78
83:
  %84 = and i8 %68, 8
  %85 = icmp eq i8 %84, 0
  br i1 %85, label %87, label %91
86:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 22), align 1
  br label %83
87:
  %88 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %89 = and i8 %88, 15
  %90 = icmp eq i8 %89, 0
  br i1 %90, label %93, label %92
91:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  br label %87
92:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_moves", i16 34), i8 0, i64 3, i1 false)
  br label %93
93:
  %94 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  %95 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  %96 = select i1 %60, i16 %94, i16 %95
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %96)
  %97 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  store i8 %97, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %98
98:
  call void @"kit_rules::camera::cut_to_hero::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::flow::die::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %2 = add i8 %1, -1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %5 = or i8 %4, %3
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 134), align 1, !range !{i8 0, i8 2}
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9
8:
  call void @kit_on_die()
  br label %9
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1, !range !{i8 0, i8 2}
  %11 = trunc nuw i8 %10 to i1
  %12 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 54), align 1
  %13 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 50), align 1
  %14 = sub i16 0, %13
  %15 = select i1 %11, i16 %12, i16 %14
  store i16 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 187), align 1, !range !{i8 0, i8 2}
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %18, label %19
18:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %19
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %21 = and i8 %20, 6
  %22 = icmp ne i8 %21, 0
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 203), align 1
  %24 = icmp ne i8 %23, 0
  %25 = select i1 %22, i1 true, i1 %24
  br i1 %25, label %34, label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %28 = and i8 %27, 16
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %30, label %34
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %32 = and i8 %31, 1
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %35, label %38
34:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  br label %30
35:
  %36 = and i8 %20, 8
  %37 = icmp eq i8 %36, 0
  br i1 %37, label %39, label %43
38:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 22), align 1
  br label %35
39:
  %40 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %41 = and i8 %40, 15
  %42 = icmp eq i8 %41, 0
  br i1 %42, label %45, label %44
43:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  br label %39
44:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_moves", i16 34), i8 0, i64 3, i1 false)
  br label %45
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %47 = trunc nuw i8 %46 to i1
  br i1 %47, label %48, label %49
48:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 40), align 1
  br label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 80), align 1
  br label %51
51:
  %52 = phi i8 [ %50, %49 ], [ %72, %71 ]
  %53 = icmp eq i8 %52, 0
  br i1 %53, label %54, label %55
54:
  ret void
55:
  %56 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %57 = trunc nuw i8 %56 to i1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 49), align 1, !range !{i8 0, i8 2}
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %61, label %60
60:
  br i1 %57, label %66, label %65
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %63 = trunc nuw i8 %62 to i1
  %64 = select i1 %57, i1 %63, i1 false
  br i1 %64, label %70, label %68
65:
  store i8 %52, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %71
66:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  %67 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %67)
  br label %71
68:
  %69 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 33), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %69)
  br label %71
70:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  br label %71
71:
  call void @kit_far_look_on()
  %72 = add i8 %52, -1
  br label %51
}

define internal void @"kit_rules::flow::game::<rules::Z80>"() #1 {
  call void @"kit_rules::flow::title::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %3, label %6
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %8
6:
  call void @enter_level(i8 %1)
  br label %8
7:
  call void @blank_for_tune(i8 0)
  br label %8
8:
  br label %9
9:
  %10 = call i1 @"kit_rules::flow::play_level::<rules::Z80>"()
  br i1 %10, label %34, label %11
11:
  store i8 5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %16
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 127), align 1
  call void @play_music(i8 %15)
  br label %16
16:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 116), align 1
  %18 = icmp eq i8 %17, -1
  br i1 %18, label %20, label %19
19:
  call void @show_still(i8 %17)
  br label %21
20:
  call void @hide_line(i8 -1)
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  br label %21
21:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_game_over" to i16), i8 -1)
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 146), align 1, !range !{i8 0, i8 2}
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %24, label %25
24:
  call void @kit_on_game_over()
  br label %25
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %27 = trunc nuw i8 %26 to i1
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %29 = trunc nuw i8 %28 to i1
  %30 = select i1 %27, i1 true, i1 %29
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %32 = icmp eq i8 %31, 7
  %33 = select i1 %30, i1 %32, i1 false
  br i1 %33, label %41, label %38
34:
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 72), align 1
  %37 = icmp ult i8 %35, %36
  br i1 %37, label %87, label %50
38:
  %39 = phi i1 [ %86, %85 ], [ false, %25 ]
  %40 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 83), align 1
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 %39, i8 %40, i8 16)
  br label %41
41:
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %43 = trunc nuw i8 %42 to i1
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %45 = trunc nuw i8 %44 to i1
  %46 = select i1 %43, i1 true, i1 %45
  %47 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %48 = icmp eq i8 %47, 7
  %49 = select i1 %46, i1 %48, i1 false
  br i1 %49, label %87, label %105
50:
  store i8 6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 152), align 1, !range !{i8 0, i8 2}
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %53, label %54
53:
  call void @kit_on_won()
  br label %54
54:
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1, !range !{i8 0, i8 2}
  %56 = trunc nuw i8 %55 to i1
  br i1 %56, label %57, label %59
57:
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 128), align 1
  call void @play_music(i8 %58)
  br label %59
59:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 117), align 1
  %61 = icmp eq i8 %60, -1
  br i1 %61, label %63, label %62
62:
  call void @show_still(i8 %60)
  br label %64
63:
  call void @hide_line(i8 -1)
  br label %64
64:
  %65 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 67), align 1, !range !{i8 0, i8 2}
  %66 = trunc nuw i8 %65 to i1
  br i1 %66, label %67, label %72
67:
  %68 = load i32, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 68), align 1
  %69 = lshr i32 %68, 16
  %70 = trunc nuw i32 %69 to i16
  %71 = trunc i32 %68 to i16
  store i16 %71, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  store i16 %70, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %72
72:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_ending" to i16), i8 -1)
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 147), align 1, !range !{i8 0, i8 2}
  %74 = trunc nuw i8 %73 to i1
  br i1 %74, label %75, label %76
75:
  call void @kit_on_ending()
  br label %76
76:
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %78 = trunc nuw i8 %77 to i1
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %80 = trunc nuw i8 %79 to i1
  %81 = select i1 %78, i1 true, i1 %80
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %83 = icmp eq i8 %82, 7
  %84 = select i1 %81, i1 %83, i1 false
  br i1 %84, label %41, label %85
85:
  %86 = xor i1 %66, true
  br label %38
87:
  %88 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 84), align 1
  %89 = icmp eq i8 %88, 0
  br i1 %89, label %102, label %90
90:
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %92 = trunc nuw i8 %91 to i1
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  %94 = trunc nuw i8 %93 to i1
  %95 = select i1 %92, i1 %94, i1 false
  br i1 %95, label %102, label %96
96:
  call void @fade_out(i8 0, i8 %88)
  br label %97
97:
  %98 = phi i8 [ 0, %96 ], [ %101, %100 ]
  %99 = icmp ult i8 %98, %88
  br i1 %99, label %100, label %102
100:
  %101 = add nuw i8 %98, 1
  call void @kit_far_look_on()
  br label %97
102:
  %103 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  %104 = icmp eq i16 %103, 0
  br i1 %104, label %110, label %112
105:
  %106 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 153), align 1, !range !{i8 0, i8 2}
  %107 = trunc nuw i8 %106 to i1
  br i1 %107, label %108, label %109
108:
  call void @kit_on_game_end()
  br label %109
109:
  call void @enter_level(i8 0)
  ret void
110:
  %111 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  store i8 %111, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  call void @enter_level(i8 %111)
  br label %9
112:
  store i16 32767, ptr @"kit_state", align 1
  call void @kit_reset_objects()
  call void @"kit_rules::tiles::memory::note_so_far::<rules::Z80>"()
  br label %110
}

define internal i1 @"kit_rules::flow::play_level::<rules::Z80>"() #1 {
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %13
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %8 = icmp eq i8 %7, 7
  br i1 %8, label %9, label %19
9:
  %10 = load i8, ptr @"last_tune", align 1
  %11 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 19) to ptr), align 1
  %12 = icmp eq i8 %10, %11
  br i1 %12, label %13, label %19
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 118), align 1, !range !{i8 0, i8 2}
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %23, label %32
16:
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %18 = add i8 %17, 1
  br label %21
19:
  %20 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 19) to ptr), align 1
  br label %21
21:
  %22 = phi i8 [ %20, %19 ], [ %18, %16 ]
  call void @play_music(i8 %22)
  br label %13
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %25 = trunc nuw i8 %24 to i1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %27 = trunc nuw i8 %26 to i1
  %28 = select i1 %25, i1 true, i1 %27
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %30 = icmp eq i8 %29, 7
  %31 = select i1 %28, i1 %30, i1 false
  br i1 %31, label %32, label %38
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %34 = trunc nuw i8 %33 to i1
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  %36 = trunc nuw i8 %35 to i1
  %37 = select i1 %34, i1 %36, i1 false
  br i1 %37, label %46, label %43
38:
  %39 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 12) to ptr), align 1
  %40 = icmp eq i8 %39, -1
  br i1 %40, label %32, label %41
41:
  call void @show_still(i8 %39)
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 83), align 1
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 false, i8 %42, i8 16)
  call void @show_still(i8 -1)
  br label %32
43:
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 84), align 1
  %45 = icmp eq i8 %44, 0
  br i1 %45, label %48, label %47
46:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  br label %48
47:
  call void @fade_in(i8 0, i8 %44)
  br label %48
48:
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %50 = icmp eq i8 %49, 0
  br i1 %50, label %61, label %51
51:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %61, label %54
54:
  %55 = phi i8 [ %58, %57 ], [ 0, %51 ]
  %56 = icmp ugt i8 %49, %55
  br i1 %56, label %57, label %61
57:
  %58 = add nuw i8 %55, 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %60 = add i8 %59, %55
  call void @clear_line(i8 %60)
  br label %54
61:
  call void @hide_line(i8 -1)
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 144), align 1, !range !{i8 0, i8 2}
  %63 = trunc nuw i8 %62 to i1
  br i1 %63, label %64, label %65
64:
  call void @kit_on_level()
  br label %65
65:
  br label %66
66:
  %67 = call i1 @"kit_rules::flow::play_life::<rules::Z80>"()
  br i1 %67, label %80, label %68
68:
  call void @"kit_rules::flow::die::<rules::Z80>"()
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %70 = trunc nuw i8 %69 to i1
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %72 = trunc nuw i8 %71 to i1
  %73 = select i1 %70, i1 true, i1 %72
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %75 = icmp eq i8 %74, 7
  %76 = select i1 %73, i1 %75, i1 false
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %78 = icmp eq i8 %77, 0
  %79 = select i1 %76, i1 true, i1 %78
  br i1 %79, label %91, label %89
80:
  %81 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %82 = trunc nuw i8 %81 to i1
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %84 = trunc nuw i8 %83 to i1
  %85 = select i1 %82, i1 true, i1 %84
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %87 = icmp eq i8 %86, 7
  %88 = select i1 %85, i1 %87, i1 false
  br i1 %88, label %91, label %93
89:
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 26), align 1
  store i8 %90, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %66
91:
  %92 = phi i1 [ true, %103 ], [ true, %80 ], [ %76, %68 ]
  ret i1 %92
93:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %94 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 125), align 1, !range !{i8 0, i8 2}
  %95 = trunc nuw i8 %94 to i1
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
  %97 = trunc nuw i8 %96 to i1
  %98 = select i1 %95, i1 %97, i1 false
  br i1 %98, label %99, label %101
99:
  %100 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 126), align 1
  call void @play_music(i8 %100)
  br label %101
101:
  %102 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 81), align 1
  br label %103
103:
  %104 = phi i16 [ 0, %101 ], [ %107, %106 ]
  %105 = icmp ult i16 %104, %102
  br i1 %105, label %106, label %91
106:
  %107 = add nuw i16 %104, 1
  call void @kit_far_look_on()
  br label %103
}

define internal i1 @"kit_rules::flow::play_life::<rules::Z80>"() #1 {
  call void @"kit_rules::camera::cut_to_hero::<rules::Z80>"()
  call void @kit_reset_objects()
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @kit_on_status()
  br label %4
4:
  br label %5
5:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  call void @kit_cut()
  call void @kit_far_play()
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %7 = icmp eq i8 %6, 2
  br i1 %7, label %8, label %65
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 142), align 1, !range !{i8 0, i8 2}
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  call void @kit_on_pause()
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %18
15:
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %17 = icmp eq i8 %16, 1
  br i1 %17, label %56, label %23
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %26
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %23
23:
  %24 = phi i8 [ %22, %21 ], [ %16, %15 ]
  %25 = icmp eq i8 %24, 7
  br i1 %25, label %56, label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %38
29:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  br label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %32 = icmp eq i8 %31, 0
  br i1 %32, label %38, label %33
33:
  %34 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %36 = icmp eq i16 %34, %35
  br i1 %36, label %38, label %37
37:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %30
38:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_paused" to i16), i8 -1)
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 true, i8 1, i8 48)
  br label %39
39:
  %40 = phi i16 [ ptrtoint (ptr @"kit_page_paused" to i16), %38 ], [ %48, %44 ]
  %41 = inttoptr i16 %40 to ptr
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %49, label %44
44:
  %45 = add i16 %40, 1
  %46 = inttoptr i16 %45 to ptr
  %47 = load i8, ptr %46, align 1
  call void @hide_line(i8 %47)
  %48 = add i16 %40, 5
  br label %39
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %52, label %56
52:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1, !range !{i8 0, i8 2}
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %55, label %56
55:
  call void @kit_on_status()
  br label %56
56:
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %58 = trunc nuw i8 %57 to i1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %60 = trunc nuw i8 %59 to i1
  %61 = select i1 %58, i1 true, i1 %60
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %63 = icmp eq i8 %62, 7
  %64 = select i1 %61, i1 %63, i1 false
  br i1 %64, label %65, label %81
65:
  %66 = phi i8 [ 7, %56 ], [ %6, %5 ]
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %68 = trunc nuw i8 %67 to i1
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %70 = trunc nuw i8 %69 to i1
  %71 = select i1 %68, i1 true, i1 %70
  %72 = icmp eq i8 %66, 7
  %73 = and i1 %71, %72
  br i1 %73, label %82, label %74
74:
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 150), align 1, !range !{i8 0, i8 2}
  %76 = trunc nuw i8 %75 to i1
  br i1 %76, label %77, label %78
77:
  call void @kit_on_controls()
  br label %78
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %80 = icmp samesign ugt i8 %79, 2
  br i1 %80, label %82, label %81
81:
  br label %5
82:
  %83 = phi i8 [ %79, %78 ], [ 7, %65 ]
  %84 = icmp ne i8 %83, 3
  ret i1 %84
}

define internal void @"kit_rules::flow::set_out::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %12
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 102), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 102), align 1
  store i8 %4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 101), align 1
  %5 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13) to ptr), align 1
  %6 = zext i8 %4 to i16
  %7 = shl nuw nsw i16 %6, 2
  %8 = add i16 %5, %7
  %9 = inttoptr i16 %8 to ptr
  %10 = add i16 %8, 2
  %11 = inttoptr i16 %10 to ptr
  br label %12
12:
  %13 = phi ptr [ %9, %3 ], [ inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 2) to ptr), %0 ]
  %14 = phi ptr [ %11, %3 ], [ inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 4) to ptr), %0 ]
  %15 = load i16, ptr %14, align 1
  %16 = load i16, ptr %13, align 1
  store i16 %16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  store i16 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  store i16 %16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %18 = trunc nuw i8 %17 to i1
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %20 = trunc nuw i8 %19 to i1
  %21 = select i1 %18, i1 true, i1 %20
  br i1 %21, label %23, label %30
22:
  br i1 %18, label %29, label %30
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %22, label %26
26:
  %27 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 42), align 1
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 44), align 1
  store i16 %27, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %28, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  br label %22
29:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  br label %30
30:
  %31 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 6) to ptr), align 1
  store i16 %31, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  %33 = icmp eq i16 %32, 0
  br i1 %33, label %34, label %94
34:
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %36 = and i16 %35, 10240
  %37 = icmp eq i16 %36, 0
  br i1 %37, label %38, label %42
38:
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %40 = and i8 %39, 16
  %41 = icmp eq i8 %40, 0
  br i1 %41, label %43, label %42
42:
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_works", i16 2), i8 0, i64 3, i1 false)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1
  br label %43
43:
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %45 = and i8 %44, 16
  %46 = icmp eq i8 %45, 0
  br i1 %46, label %47, label %51
47:
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %49 = and i8 %48, 2
  %50 = icmp eq i8 %49, 0
  br i1 %50, label %57, label %56
51:
  %52 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 8) to ptr), align 1
  %53 = add i16 %52, -7
  %54 = inttoptr i16 %53 to ptr
  %55 = load i16, ptr %54, align 1
  store i16 %55, ptr getelementptr nuw (i8, ptr @"kit_works", i16 204), align 1
  br label %47
56:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 30), align 1
  br label %57
57:
  %58 = and i8 %44, 32
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %60, label %63
60:
  %61 = and i8 %44, 64
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %82, label %75
63:
  %64 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 8) to ptr), align 1
  %65 = add i16 %64, -5
  %66 = inttoptr i16 %65 to ptr
  %67 = load i16, ptr %66, align 1
  %68 = add i16 %64, -3
  %69 = inttoptr i16 %68 to ptr
  %70 = load i16, ptr %69, align 1
  %71 = zext i16 %70 to i32
  %72 = shl nuw i32 %71, 16
  %73 = zext i16 %67 to i32
  %74 = or disjoint i32 %72, %73
  store i32 %74, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 51), align 1
  br label %60
75:
  %76 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 8) to ptr), align 1
  %77 = add i16 %76, -1
  %78 = inttoptr i16 %77 to ptr
  %79 = load i8, ptr %78, align 1
  %80 = icmp ne i8 %79, 0
  %81 = zext i1 %80 to i8
  store i8 %81, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 57), align 1
  br label %82
82:
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %84 = add i8 %83, 1
  store i8 %84, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  %85 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %87 = trunc nuw i8 %86 to i1
  %88 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %89 = trunc nuw i8 %88 to i1
  %90 = select i1 %87, i1 true, i1 %89
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %92 = icmp eq i8 %91, 7
  %93 = select i1 %90, i1 %92, i1 false
  br i1 %93, label %98, label %95
94:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1
  call void @"kit_rules::tiles::memory::go_through::<rules::Z80>"()
  br label %34
95:
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1, !range !{i8 0, i8 2}
  %97 = trunc nuw i8 %96 to i1
  br i1 %97, label %101, label %100
98:
  %99 = icmp eq i8 %85, 0
  br i1 %99, label %102, label %105
100:
  store i32 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  br label %101
101:
  ret void
102:
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %104 = icmp eq i8 %103, 0
  br i1 %104, label %106, label %101
105:
  store i8 %85, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  br label %102
106:
  %107 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 73), align 1
  store i8 %107, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  br label %101
}

define internal void @"kit_rules::flow::title::<rules::Z80>"() #1 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 122), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @kit_restore_settings()
  br label %4
4:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %8
7:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 111), align 1
  br label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 102), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1, !range !{i8 0, i8 2}
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %16
15:
  store i32 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  br label %16
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  br label %18
18:
  %19 = phi i16 [ 0, %16 ], [ %22, %21 ]
  %20 = icmp ult i16 %19, %17
  br i1 %20, label %21, label %25
21:
  %22 = add nuw i16 %19, 1
  %23 = add i16 %19, ptrtoint (ptr @"kit_memory" to i16)
  %24 = inttoptr i16 %23 to ptr
  store i8 0, ptr %24, align 1
  br label %18
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 166), align 1
  %28 = or i8 %27, %26
  %29 = icmp eq i8 %28, 0
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 205), align 1
  %31 = icmp eq i8 %30, 0
  %32 = select i1 %29, i1 %31, i1 false
  br i1 %32, label %40, label %33
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 164), align 1
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %37 = and i8 %36, %35
  %38 = sub i8 0, %37
  %39 = and i8 %37, %38
  store i8 %34, ptr @"kit_moves", align 1
  store i8 %35, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 1), align 1
  store i8 %39, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  br label %40
40:
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 73), align 1
  store i8 %41, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1, !range !{i8 0, i8 2}
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45
44:
  call void @play_music(i8 0)
  br label %45
45:
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %47 = icmp eq i8 %46, -1
  br i1 %47, label %49, label %48
48:
  call void @show_still(i8 %46)
  br label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 62), align 1, !range !{i8 0, i8 2}
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %52, label %57
52:
  %53 = load i32, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 63), align 1
  %54 = lshr i32 %53, 16
  %55 = trunc nuw i32 %54 to i16
  %56 = trunc i32 %53 to i16
  store i16 %56, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  store i16 %55, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %57
57:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_title" to i16), i8 -1)
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 143), align 1, !range !{i8 0, i8 2}
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %60, label %61
60:
  call void @kit_on_title()
  br label %61
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %63 = trunc nuw i8 %62 to i1
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %65 = icmp eq i8 %64, 1
  %66 = select i1 %63, i1 %65, i1 false
  br i1 %66, label %69, label %67
67:
  %68 = xor i1 %51, true
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 %68, i8 1, i8 16)
  br label %70
69:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %70
70:
  br i1 %47, label %71, label %76
71:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %72 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 141), align 1, !range !{i8 0, i8 2}
  %73 = trunc nuw i8 %72 to i1
  br i1 %73, label %74, label %75
74:
  call void @kit_on_start()
  br label %75
75:
  ret void
76:
  call void @show_still(i8 -1)
  br label %71
}

define internal void @"kit_rules::flow::wait::<rules::Z80>"(i1 %0, i8 %1, i8 %2) #0 {
  call void @kit_cut()
  br label %4
4:
  %5 = phi i8 [ %24, %23 ], [ %1, %3 ]
  %6 = icmp ugt i8 %5, 1
  br label %7
7:
  %8 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %8, i16 %9)
  br i1 %0, label %19, label %10
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1, !range !{i8 0, i8 2}
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %14
13:
  call void @kit_on_picture()
  br label %14
14:
  call void @show_picture()
  %15 = call i8 @read_input()
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  %17 = xor i8 %16, -1
  %18 = and i8 %15, %17
  store i8 %18, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  store i8 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  store i8 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  br i1 %6, label %23, label %20
19:
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  br label %10
20:
  %21 = and i8 %18, %2
  %22 = icmp eq i8 %21, 0
  br i1 %22, label %7, label %25
23:
  %24 = add i8 %5, -1
  br label %4
25:
  ret void
}

define internal i16 @"kit_rules::grid::outside"(i16 %0, i16 %1) #20 {
  %3 = icmp slt i16 %0, 0
  %4 = select i1 %3, i16 0, i16 %1
  ret i16 %4
}

define internal void @"kit_rules::hero::animation::draw::<rules::Z80>"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %2 = and i16 %1, 8192
  %3 = icmp eq i16 %2, 0
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %5 = icmp eq i8 %4, 0
  %6 = select i1 %3, i1 true, i1 %5
  br i1 %6, label %7, label %12
7:
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 4), align 1
  %10 = and i8 %9, %8
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %37, label %149
12:
  %13 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 45), align 1
  %14 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 47), align 1
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1, !range !{i8 0, i8 2}
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %27, label %17
17:
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %19 = add i16 %13, -128
  %20 = sub i16 %19, %18
  %21 = icmp ult i16 %20, -192
  br i1 %21, label %7, label %22
22:
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %24 = add i16 %14, -128
  %25 = sub i16 %24, %23
  %26 = icmp ult i16 %25, -192
  br i1 %26, label %7, label %27
27:
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 49), align 1
  %29 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %30 = sub i16 %13, %29
  %31 = and i16 %30, 255
  %32 = select i1 %16, i16 %30, i16 %31
  %33 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %34 = sub i16 %14, %33
  %35 = and i16 %34, 255
  %36 = select i1 %16, i16 %34, i16 %35
  call void @draw_frame(i16 %28, i16 %32, i16 %36)
  br label %7
37:
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %131, label %40
40:
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %42 = and i8 %41, 2
  %43 = icmp eq i8 %42, 0
  %44 = select i1 %43, i16 1, i16 3
  %45 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %46 = getelementptr i8, ptr @"kit_hero_steps", i16 %45
  %47 = getelementptr i8, ptr %46, i16 %44
  %48 = load i16, ptr %47, align 1
  %49 = load i16, ptr @"kit_state", align 1
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 7), align 1
  %51 = zext i8 %50 to i16
  %52 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 8), align 1
  %54 = zext i8 %53 to i16
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %56 = and i8 %55, 1
  %57 = icmp eq i8 %56, 0
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  %59 = select i1 %57, i8 0, i8 %58
  %60 = zext i8 %59 to i16
  %61 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1, !range !{i8 0, i8 2}
  %63 = trunc nuw i8 %62 to i1
  %64 = add i16 %61, %51
  %65 = sub i16 %49, %64
  %66 = and i16 %65, 255
  %67 = select i1 %63, i16 %65, i16 %66
  %68 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %69 = add i16 %52, %60
  %70 = add i16 %68, %54
  %71 = sub i16 %69, %70
  %72 = and i16 %71, 255
  %73 = select i1 %63, i16 %71, i16 %72
  call void @draw_frame(i16 %48, i16 %67, i16 %73)
  %74 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 211), align 1
  %75 = icmp eq i16 %74, 0
  br i1 %75, label %149, label %76
76:
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %78 = and i8 %77, 1
  %79 = icmp ne i8 %78, 0
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %81 = icmp ne i8 %80, 0
  %82 = select i1 %79, i1 %81, i1 false
  br i1 %82, label %83, label %149
83:
  %84 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 207), align 1
  %85 = zext i8 %84 to i16
  %86 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %87 = trunc nuw i8 %86 to i1
  br i1 %87, label %90, label %88
88:
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %89, label %90 [
    i8 8, label %95
    i8 4, label %97
  ]
90:
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %92 = and i8 %91, 2
  %93 = icmp eq i8 %92, 0
  %94 = select i1 %93, i16 0, i16 %85
  br label %99
95:
  %96 = mul nuw nsw i16 %85, 3
  br label %99
97:
  %98 = shl nuw nsw i16 %85, 1
  br label %99
99:
  %100 = phi i16 [ %94, %90 ], [ %98, %97 ], [ %96, %95 ]
  %101 = zext i8 %80 to i16
  %102 = add nuw nsw i16 %100, %101
  %103 = shl nuw nsw i16 %102, 1
  %104 = getelementptr i8, ptr @"kit_hero_steps", i16 %74
  %105 = getelementptr i8, ptr %104, i16 -3
  %106 = getelementptr i8, ptr %105, i16 %103
  %107 = load i16, ptr %106, align 1
  %108 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 26), align 1
  %109 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 28), align 1
  %110 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 213), align 1
  %111 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 215), align 1
  %112 = add i16 %110, %108
  %113 = add i16 %111, %109
  %114 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %115 = and i8 %114, 1
  %116 = icmp eq i8 %115, 0
  %117 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  %118 = select i1 %116, i8 0, i8 %117
  %119 = zext i8 %118 to i16
  %120 = add i16 %113, %119
  %121 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %122 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1, !range !{i8 0, i8 2}
  %123 = trunc nuw i8 %122 to i1
  %124 = sub i16 %112, %121
  %125 = and i16 %124, 255
  %126 = select i1 %123, i16 %124, i16 %125
  %127 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %128 = sub i16 %120, %127
  %129 = and i16 %128, 255
  %130 = select i1 %123, i16 %128, i16 %129
  call void @draw_frame(i16 %107, i16 %126, i16 %130)
  br label %149
131:
  %132 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 40), align 1
  %133 = icmp eq i8 %132, 0
  br i1 %133, label %134, label %149
134:
  %135 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %136 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1, !range !{i8 0, i8 2}
  %137 = trunc nuw i8 %136 to i1
  br i1 %137, label %40, label %138
138:
  %139 = load i16, ptr @"kit_state", align 1
  %140 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %141 = add i16 %139, -128
  %142 = sub i16 %141, %140
  %143 = icmp ult i16 %142, -192
  br i1 %143, label %149, label %144
144:
  %145 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %146 = add i16 %135, -128
  %147 = sub i16 %146, %145
  %148 = icmp ult i16 %147, -192
  br i1 %148, label %149, label %40
149:
  ret void
}

define internal void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %0) #5 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 187), align 1, !range !{i8 0, i8 2}
  %3 = trunc nuw i8 %2 to i1
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %5 = icmp eq i16 %4, 0
  %6 = add i16 %4, -1
  %7 = select i1 %5, i16 %0, i16 %6
  %8 = select i1 %3, i16 %7, i16 %0
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %10 = trunc nuw i8 %9 to i1
  %11 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  %12 = icmp eq i16 %11, 0
  %13 = add i16 %11, -1
  %14 = select i1 %12, i16 %8, i16 %13
  %15 = select i1 %10, i16 %14, i16 %8
  %16 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  %17 = icmp eq i16 %16, %15
  br i1 %17, label %19, label %18
18:
  store i16 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  br label %23
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  %21 = add i8 %20, -1
  store i8 %21, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  %22 = icmp eq i8 %21, 0
  br i1 %22, label %28, label %33
23:
  %24 = phi i16 [ %32, %28 ], [ %15, %18 ]
  store i16 %24, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %25 = getelementptr i8, ptr @"kit_hero_steps", i16 %24
  %26 = load i16, ptr %25, align 1
  %27 = trunc i16 %26 to i8
  store i8 %27, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  br label %33
28:
  %29 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %30 = getelementptr i8, ptr @"kit_hero_steps", i16 %29
  %31 = getelementptr i8, ptr %30, i16 5
  %32 = load i16, ptr %31, align 1
  br label %23
33:
  ret void
}

define internal i1 @"kit_rules::hero::crouching::stand_up::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 200), align 1
  %3 = zext i8 %2 to i16
  %4 = add i16 %1, %3
  store i16 %4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %9, label %7
7:
  %8 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %2)
  br label %11
9:
  %10 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %2)
  br label %11
11:
  %12 = phi i8 [ %10, %9 ], [ %8, %7 ]
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %15, label %14
14:
  store i16 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  br label %15
15:
  ret i1 %13
}

define internal void @"kit_rules::hero::find_footing::<rules::Z80>"() #2 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 46), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %1 = load i8, ptr @"map_last", align 1
  %2 = zext i8 %1 to i16
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %4 = and i8 %3, 15
  %5 = zext nneg i8 %4 to i16
  %6 = shl i16 %2, %5
  %7 = and i8 %3, 7
  %8 = shl nuw i8 1, %7
  %9 = zext i8 %8 to i16
  %10 = add i16 %6, %9
  %11 = load i16, ptr @"kit_state", align 1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %13 = zext i8 %12 to i16
  %14 = sub i16 %10, %13
  %15 = icmp ugt i16 %11, %14
  br i1 %15, label %16, label %18
16:
  %17 = call i16 @"kit_rules::grid::outside"(i16 %11, i16 %14)
  br label %18
18:
  %19 = phi i16 [ %17, %16 ], [ %11, %0 ]
  store i16 %19, ptr @"kit_state", align 1
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %21 = zext i8 %20 to i16
  %22 = shl i16 %21, %5
  %23 = add i16 %22, %9
  %24 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %26 = zext i8 %25 to i16
  %27 = sub i16 %23, %26
  %28 = icmp ugt i16 %24, %27
  br i1 %28, label %29, label %31
29:
  %30 = call i16 @"kit_rules::grid::outside"(i16 %24, i16 %27)
  br label %31
31:
  %32 = phi i16 [ %30, %29 ], [ %24, %18 ]
  store i16 %32, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %34 = and i8 %33, 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %42
36:
  %37 = and i8 %33, 32
  %38 = icmp ne i8 %37, 0
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %40 = icmp eq i8 %39, 0
  %41 = select i1 %38, i1 %40, i1 false
  br i1 %41, label %45, label %43
42:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  br label %36
43:
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  switch i8 %44, label %48 [
    i8 0, label %46
    i8 3, label %49
  ]
45:
  call void @"kit_rules::camera::cut_to_hero::<rules::Z80>"()
  br label %43
46:
  %47 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %47, label %49, label %48
48:
  ret void
49:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %48
}

define internal i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %6, label %4
4:
  %5 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %0)
  br label %8
6:
  %7 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %0)
  br label %8
8:
  %9 = phi i8 [ %7, %6 ], [ %5, %4 ]
  switch i8 %9, label %10 [
    i8 0, label %12
    i8 2, label %11
  ]
10:
  call void @"kit_rules::hero::footing::land::<rules::Z80>"(i8 0)
  br label %12
11:
  store i8 3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  br label %12
12:
  %13 = phi i1 [ true, %10 ], [ false, %8 ], [ false, %11 ]
  ret i1 %13
}

define internal void @"kit_rules::hero::footing::fly::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %2 = and i8 %1, 2
  %3 = icmp ne i8 %2, 0
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %5 = trunc nuw i8 %4 to i1
  %6 = select i1 %3, i1 %5, i1 false
  %7 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 16), align 1
  %8 = lshr i16 %7, 1
  %9 = select i1 %6, i16 %8, i16 0
  %10 = sub i16 %7, %9
  %11 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %12 = add i16 %10, %11
  %13 = icmp sgt i16 %12, -1
  br i1 %13, label %19, label %14
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %17 = and i8 %16, %15
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %36, label %52
19:
  %20 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 18), align 1
  %21 = zext i1 %6 to i16
  %22 = lshr i16 %20, %21
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %24 = and i8 %23, 4
  %25 = icmp eq i8 %24, 0
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %27 = load i8, ptr @"kit_moves", align 1
  %28 = select i1 %25, i8 %26, i8 %27
  %29 = and i8 %28, 4
  %30 = icmp eq i8 %29, 0
  br i1 %30, label %71, label %31
31:
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 22), align 1
  %34 = call i8 @llvm.uadd.sat.i8(i8 %33, i8 2)
  %35 = icmp eq i8 %32, %34
  br i1 %35, label %63, label %71
36:
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %49, label %39
39:
  %40 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %41 = and i16 %40, 1024
  %42 = icmp eq i16 %41, 0
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  %44 = icmp eq i8 %43, 0
  %45 = select i1 %42, i1 true, i1 %44
  br i1 %45, label %46, label %52
46:
  %47 = shl i16 %10, 1
  %48 = add i16 %12, %47
  br label %52
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %46, label %52
52:
  %53 = phi i16 [ %73, %71 ], [ %48, %46 ], [ %12, %49 ], [ %12, %14 ], [ %12, %39 ]
  store i16 %53, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %54 = zext i1 %6 to i16
  %55 = ashr i16 %53, %54
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %57 = zext i8 %56 to i16
  %58 = add i16 %55, %57
  %59 = trunc i16 %58 to i8
  %60 = lshr i16 %58, 8
  %61 = trunc nuw i16 %60 to i8
  store i8 %59, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %62 = icmp slt i16 %58, 0
  br i1 %62, label %76, label %74
63:
  %64 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 197), align 1
  %65 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 181), align 1
  %66 = icmp ne i16 %65, 0
  %67 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %68 = icmp eq i16 %67, 0
  %69 = select i1 %66, i1 %68, i1 false
  br i1 %69, label %70, label %71
70:
  store i16 %65, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %71
71:
  %72 = phi i16 [ %64, %70 ], [ %22, %31 ], [ %64, %63 ], [ %22, %19 ]
  %73 = call i16 @llvm.umin.i16(i16 %72, i16 %12)
  br label %52
74:
  %75 = icmp eq i16 %60, 0
  br i1 %75, label %120, label %117
76:
  %77 = sub i8 0, %61
  %78 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %79 = trunc nuw i8 %78 to i1
  br i1 %79, label %82, label %80
80:
  %81 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %77)
  br label %84
82:
  %83 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %77)
  br label %84
84:
  %85 = phi i8 [ %83, %82 ], [ %81, %80 ]
  switch i8 %85, label %116 [
    i8 0, label %120
    i8 1, label %86
  ]
86:
  %87 = call i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"()
  br i1 %87, label %120, label %88
88:
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %90 = and i8 %89, 8
  %91 = icmp eq i8 %90, 0
  br i1 %91, label %116, label %92
92:
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %94 = load i16, ptr @"kit_state", align 1
  %95 = trunc i16 %94 to i8
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %97 = and i8 %96, 7
  %98 = shl nuw i8 1, %97
  %99 = add i8 %98, -1
  %100 = and i8 %99, %95
  %101 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %102 = add i8 %101, -1
  %103 = and i8 %99, %102
  %104 = add nuw i8 %100, %103
  %105 = icmp uge i8 %104, %98
  %106 = zext i1 %105 to i8
  %107 = lshr i16 %94, 8
  %108 = trunc nuw i16 %107 to i8
  %109 = sub i8 0, %98
  %110 = and i8 %109, %95
  %111 = or i8 %110, %108
  %112 = call i8 @llvm.fshr.i8(i8 %111, i8 %111, i8 %96)
  %113 = lshr i8 %102, %97
  %114 = add i8 %112, %113
  %115 = add i8 %114, %106
  call void @"kit_rules::hero::walls::strike_all::<rules::Z80>"(i8 %112, i8 %93, i8 %115, i8 %93, i8 8)
  br label %116
116:
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  br label %120
117:
  %118 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %61)
  br i1 %118, label %119, label %120
119:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %123
120:
  %121 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %122 = icmp slt i16 %121, 0
  br i1 %122, label %126, label %124
123:
  ret void
124:
  %125 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %125)
  br label %123
126:
  %127 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 35), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %127)
  br label %123
}

define internal void @"kit_rules::hero::footing::land::<rules::Z80>"(i8 %0) #0 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 18), align 1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %4 = call i16 @llvm.umin.i16(i16 %3, i16 %2)
  %5 = lshr i16 %4, 1
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %7 = icmp sge i16 %6, %5
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 130), align 1
  %9 = trunc nuw i8 %8 to i1
  %10 = select i1 %7, i1 %9, i1 false
  br i1 %10, label %12, label %11
11:
  ret void
12:
  call void @kit_on_land()
  br label %11
}

define internal void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"() #8 {
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 22), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::hero::footing::stand::<rules::Z80>"() #8 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %2 = icmp eq i8 %1, 0
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 31), align 1
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  %5 = select i1 %2, i16 %4, i16 %3
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %5)
  ret void
}

define internal void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %0) #0 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %2 = sub i16 0, %0
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %2)
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 129), align 1, !range !{i8 0, i8 2}
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %6
5:
  call void @kit_on_jump()
  br label %6
6:
  call void @"kit_rules::hero::footing::fly::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::hero::gliding::dash::<rules::Z80>"() #0 {
  %1 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %27
5:
  br i1 %2, label %9, label %6
6:
  %7 = call i8 @"kit_rules::hero::gliding::held_ways::<rules::Z80>"()
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %15, label %20
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1, !range !{i8 0, i8 2}
  %11 = trunc nuw i8 %10 to i1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %13 = icmp eq i8 %12, 2
  %14 = select i1 %11, i1 true, i1 %13
  br i1 %14, label %27, label %6
15:
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 192), align 1
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 194), align 1
  call void @"kit_rules::hero::gliding::shove::<rules::Z80>"(i8 %16, i16 %17, i8 %18)
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 195), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  store i8 %19, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 13), align 1
  br i1 %2, label %25, label %21
20:
  store i8 %7, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  br label %15
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 155), align 1, !range !{i8 0, i8 2}
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %24, label %27
24:
  call void @kit_on_dash()
  br label %27
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 %26, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1
  br label %21
27:
  ret void
}

define internal void @"kit_rules::hero::gliding::go_on_with_shove::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %2 = add i8 %1, -1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %4 = and i8 %3, 2
  %5 = icmp ne i8 %4, 0
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  %7 = trunc nuw i8 %6 to i1
  %8 = select i1 %5, i1 %7, i1 false
  br i1 %8, label %16, label %9
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %11 = and i8 %10, 16
  %12 = icmp eq i8 %11, 0
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %14 = icmp eq i8 %13, 0
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %22, label %25
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 173), align 1
  %18 = icmp ne i16 %17, 0
  %19 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %20 = icmp eq i16 %19, 0
  %21 = select i1 %18, i1 %20, i1 false
  br i1 %21, label %37, label %39
22:
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %31, label %39
25:
  %26 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 183), align 1
  %27 = icmp ne i16 %26, 0
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %29 = icmp eq i16 %28, 0
  %30 = select i1 %27, i1 %29, i1 false
  br i1 %30, label %37, label %39
31:
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 185), align 1
  %33 = icmp ne i16 %32, 0
  %34 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %35 = icmp eq i16 %34, 0
  %36 = select i1 %33, i1 %35, i1 false
  br i1 %36, label %37, label %39
37:
  %38 = phi i16 [ %26, %25 ], [ %17, %16 ], [ %32, %31 ]
  store i16 %38, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %39
39:
  call void @"kit_rules::hero::gliding::move_on::<rules::Z80>"()
  ret void
}

define internal i8 @"kit_rules::hero::gliding::held_ways::<rules::Z80>"() #3 {
  %1 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %4 = and i8 %3, 12
  %5 = icmp eq i8 %4, 12
  %6 = or i1 %5, %2
  %7 = select i1 %6, i8 0, i8 %4
  %8 = and i8 %3, 3
  %9 = icmp eq i8 %8, 3
  %10 = select i1 %9, i8 0, i8 %8
  %11 = or disjoint i8 %7, %10
  ret i8 %11
}

define internal void @"kit_rules::hero::gliding::move_on::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 5), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 9), align 1
  %3 = zext i8 %2 to i16
  %4 = add i16 %1, %3
  %5 = trunc i16 %4 to i8
  %6 = lshr i16 %4, 8
  %7 = trunc nuw i16 %6 to i8
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 9), align 1
  %8 = call i8 @"kit_rules::hero::motion::step_along::<false, rules::Z80>"(i8 %7)
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %81, label %10
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %12 = and i8 %11, 2
  %13 = icmp ne i8 %12, 0
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  %15 = trunc nuw i8 %14 to i1
  %16 = select i1 %13, i1 %15, i1 false
  br i1 %16, label %24, label %17
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %19 = and i8 %18, 4
  %20 = icmp ne i8 %19, 0
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  %22 = trunc nuw i8 %21 to i1
  %23 = select i1 %20, i1 %22, i1 false
  br i1 %23, label %26, label %81
24:
  %25 = icmp eq i8 %8, 1
  br i1 %25, label %45, label %81
26:
  %27 = icmp sgt i16 %4, -1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 5), align 1
  %28 = sext i1 %27 to i8
  %29 = select i1 %27, i8 1, i8 2
  store i8 %28, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 9), align 1
  %30 = and i8 %11, 4
  %31 = icmp eq i8 %30, 0
  br i1 %31, label %32, label %38
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %34 = and i8 %33, 16
  %35 = icmp ne i8 %34, 0
  %36 = icmp eq i8 %8, 1
  %37 = and i1 %36, %35
  br i1 %37, label %40, label %81
38:
  %39 = icmp eq i8 %8, 1
  br i1 %39, label %40, label %81
40:
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %42 = and i8 %41, %29
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %81, label %44
44:
  call void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %29)
  br label %81
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %47 = and i8 %46, 4
  %48 = icmp eq i8 %47, 0
  br i1 %48, label %81, label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %51 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %52 = and i8 %11, 8
  %53 = icmp eq i8 %52, 0
  %54 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %55 = select i1 %53, i8 0, i8 %54
  %56 = zext i8 %55 to i16
  %57 = add i16 %51, %56
  %58 = trunc i16 %57 to i8
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %60 = and i8 %59, 7
  %61 = shl nuw i8 1, %60
  %62 = add i8 %61, -1
  %63 = and i8 %62, %58
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %65 = xor i8 %54, -1
  %66 = select i1 %53, i8 -1, i8 %65
  %67 = add i8 %66, %64
  %68 = and i8 %67, %62
  %69 = add nuw i8 %68, %63
  %70 = icmp uge i8 %69, %61
  %71 = zext i1 %70 to i8
  %72 = lshr i16 %57, 8
  %73 = trunc nuw i16 %72 to i8
  %74 = sub i8 0, %61
  %75 = and i8 %58, %74
  %76 = or i8 %75, %73
  %77 = call i8 @llvm.fshr.i8(i8 %76, i8 %76, i8 %59)
  %78 = lshr i8 %67, %60
  %79 = add i8 %77, %78
  %80 = add i8 %79, %71
  call void @"kit_rules::hero::walls::strike_all::<rules::Z80>"(i8 %50, i8 %77, i8 %50, i8 %80, i8 4)
  br label %81
81:
  %82 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %83 = trunc nuw i8 %82 to i1
  br i1 %83, label %157, label %84
84:
  %85 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 7), align 1
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 10), align 1
  %87 = zext i8 %86 to i16
  %88 = add i16 %85, %87
  %89 = trunc i16 %88 to i8
  %90 = lshr i16 %88, 8
  %91 = trunc nuw i16 %90 to i8
  store i8 %89, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 10), align 1
  %92 = call i8 @"kit_rules::hero::motion::step_along::<true, rules::Z80>"(i8 %91)
  %93 = icmp eq i8 %92, 0
  br i1 %93, label %157, label %94
94:
  %95 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %96 = and i8 %95, 2
  %97 = icmp ne i8 %96, 0
  %98 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  %99 = trunc nuw i8 %98 to i1
  %100 = select i1 %97, i1 %99, i1 false
  br i1 %100, label %108, label %101
101:
  %102 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %103 = and i8 %102, 4
  %104 = icmp ne i8 %103, 0
  %105 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  %106 = trunc nuw i8 %105 to i1
  %107 = select i1 %104, i1 %106, i1 false
  br i1 %107, label %110, label %157
108:
  %109 = icmp eq i8 %92, 1
  br i1 %109, label %129, label %157
110:
  %111 = icmp sgt i16 %88, -1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 7), align 1
  %112 = sext i1 %111 to i8
  %113 = select i1 %111, i8 4, i8 8
  store i8 %112, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 10), align 1
  %114 = and i8 %95, 4
  %115 = icmp eq i8 %114, 0
  br i1 %115, label %116, label %122
116:
  %117 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %118 = and i8 %117, 16
  %119 = icmp ne i8 %118, 0
  %120 = icmp eq i8 %92, 1
  %121 = and i1 %120, %119
  br i1 %121, label %124, label %157
122:
  %123 = icmp eq i8 %92, 1
  br i1 %123, label %124, label %157
124:
  %125 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %126 = and i8 %125, %113
  %127 = icmp eq i8 %126, 0
  br i1 %127, label %157, label %128
128:
  call void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %113)
  br label %157
129:
  %130 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %131 = and i8 %130, 4
  %132 = icmp eq i8 %131, 0
  br i1 %132, label %157, label %133
133:
  %134 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %135 = load i16, ptr @"kit_state", align 1
  %136 = trunc i16 %135 to i8
  %137 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %138 = and i8 %137, 7
  %139 = shl nuw i8 1, %138
  %140 = add i8 %139, -1
  %141 = and i8 %140, %136
  %142 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %143 = add i8 %142, -1
  %144 = and i8 %140, %143
  %145 = add nuw i8 %141, %144
  %146 = icmp uge i8 %145, %139
  %147 = zext i1 %146 to i8
  %148 = lshr i16 %135, 8
  %149 = trunc nuw i16 %148 to i8
  %150 = sub i8 0, %139
  %151 = and i8 %150, %136
  %152 = or i8 %151, %149
  %153 = call i8 @llvm.fshr.i8(i8 %152, i8 %152, i8 %137)
  %154 = lshr i8 %143, %138
  %155 = add i8 %153, %154
  %156 = add i8 %155, %147
  call void @"kit_rules::hero::walls::strike_all::<rules::Z80>"(i8 %153, i8 %134, i8 %156, i8 %134, i8 4)
  br label %157
157:
  ret void
}

define internal void @"kit_rules::hero::gliding::shove::<rules::Z80>"(i8 %0, i16 %1, i8 %2) #5 {
  %4 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  %6 = and i8 %0, 3
  %7 = icmp eq i8 %6, 0
  %8 = or i1 %7, %5
  %9 = and i8 %0, 12
  %10 = icmp eq i8 %9, 0
  %11 = or i1 %10, %8
  %12 = lshr i16 %1, 2
  %13 = select i1 %11, i16 0, i16 %12
  %14 = sub i16 %1, %13
  %15 = and i8 %0, 1
  %16 = icmp eq i8 %15, 0
  %17 = and i8 %0, 2
  %18 = icmp eq i8 %17, 0
  %19 = sub i16 0, %14
  %20 = select i1 %18, i16 0, i16 %19
  %21 = select i1 %16, i16 %20, i16 %14
  %22 = and i8 %0, 4
  %23 = icmp eq i8 %22, 0
  %24 = and i8 %0, 8
  %25 = icmp eq i8 %24, 0
  %26 = select i1 %25, i16 0, i16 %19
  %27 = select i1 %23, i16 %26, i16 %14
  store i16 %21, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 5), align 1
  store i16 %27, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 7), align 1
  %28 = shl i8 %0, 6
  %29 = ashr i8 %28, 7
  %30 = shl i8 %0, 4
  %31 = ashr i8 %30, 7
  store i8 %29, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 9), align 1
  store i8 %31, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 10), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  ret void
}

define internal void @"kit_rules::hero::gliding::skate::<rules::Z80>"(i16 %0) #9 {
  %2 = call i8 @"kit_rules::hero::gliding::held_ways::<rules::Z80>"()
  %3 = icmp eq i8 %2, 0
  br i1 %3, label %6, label %4
4:
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  br label %6
6:
  %7 = phi i8 [ %5, %4 ], [ 0, %1 ]
  store i8 %7, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %8 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  %10 = and i8 %2, 3
  %11 = icmp eq i8 %10, 0
  %12 = or i1 %11, %9
  %13 = icmp samesign ult i8 %2, 4
  %14 = select i1 %12, i1 true, i1 %13
  %15 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %16 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 11), align 1
  %17 = select i1 %14, i16 %15, i16 %16
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 5), align 1
  %19 = and i8 %2, 1
  %20 = icmp eq i8 %19, 0
  %21 = and i8 %2, 2
  %22 = icmp eq i8 %21, 0
  %23 = sub i16 0, %17
  %24 = select i1 %22, i16 0, i16 %23
  %25 = select i1 %20, i16 %24, i16 %17
  %26 = call i16 @"kit_rules::hero::gliding::toward"(i16 %18, i16 %25, i16 %0)
  store i16 %26, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 5), align 1
  br i1 %9, label %35, label %27
27:
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 7), align 1
  %29 = and i8 %2, 4
  %30 = icmp eq i8 %29, 0
  %31 = icmp samesign ult i8 %2, 8
  %32 = select i1 %31, i16 0, i16 %23
  %33 = select i1 %30, i16 %32, i16 %17
  %34 = call i16 @"kit_rules::hero::gliding::toward"(i16 %28, i16 %33, i16 %0)
  store i16 %34, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 7), align 1
  br label %35
35:
  ret void
}

define internal i16 @"kit_rules::hero::gliding::toward"(i16 %0, i16 %1, i16 %2) #20 {
  %4 = icmp slt i16 %0, %1
  br i1 %4, label %8, label %5
5:
  %6 = sub i16 %0, %2
  %7 = call i16 @llvm.smax.i16(i16 %1, i16 %6)
  br label %11
8:
  %9 = add i16 %2, %0
  %10 = call i16 @llvm.smin.i16(i16 %1, i16 %9)
  br label %11
11:
  %12 = phi i16 [ %10, %8 ], [ %7, %5 ]
  ret i16 %12
}

define internal void @"kit_rules::hero::health::hurt::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 196), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %10
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %5 = and i8 %4, 2
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %10, label %7
7:
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  br label %10
10:
  %11 = phi i1 [ false, %0 ], [ %9, %7 ], [ false, %3 ]
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %59
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %16 = icmp ne i8 %15, 1
  %17 = or i1 %11, %16
  br i1 %17, label %59, label %18
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %20 = and i8 %19, 64
  %21 = icmp ne i8 %20, 0
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  %23 = trunc nuw i8 %22 to i1
  %24 = select i1 %21, i1 %23, i1 false
  br i1 %24, label %59, label %25
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %27 = and i8 %26, 1
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %32, label %29
29:
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %31 = or i8 %30, 1
  store i8 %31, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %32
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %34 = add i8 %33, -1
  store i8 %34, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %37
36:
  store i8 3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %59
37:
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 26), align 1
  store i8 %38, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %39 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %40 = trunc nuw i8 %39 to i1
  br i1 %40, label %41, label %44
41:
  %42 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %43 = sub i16 0, %42
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %43)
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  br label %44
44:
  %45 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 203), align 1
  %46 = icmp eq i8 %45, 0
  br i1 %46, label %55, label %47
47:
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %49 = shl i8 %48, 1
  %50 = and i8 %49, 10
  %51 = lshr i8 %48, 1
  %52 = and i8 %51, 5
  %53 = or disjoint i8 %50, %52
  %54 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 201), align 1
  call void @"kit_rules::hero::gliding::shove::<rules::Z80>"(i8 %53, i16 %54, i8 %45)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  br label %55
55:
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 133), align 1, !range !{i8 0, i8 2}
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %58, label %59
58:
  call void @kit_on_hurt()
  br label %59
59:
  ret void
}

define internal void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %0) #5 {
  store i16 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %9, label %4
4:
  %5 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %6 = and i16 %5, 1024
  %7 = icmp eq i16 %6, 0
  br i1 %7, label %8, label %9
8:
  ret void
9:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  br label %8
}

define internal void @"kit_rules::hero::health::tumble::<rules::Z80>"() #10 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %2 = lshr i16 %1, 8
  %3 = trunc nuw i16 %2 to i8
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 54), align 1
  %5 = lshr i16 %4, 8
  %6 = trunc nuw i16 %5 to i8
  %7 = icmp slt i8 %3, %6
  br i1 %7, label %8, label %11
8:
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 52), align 1
  %10 = add i16 %9, %1
  store i16 %10, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  br label %11
11:
  %12 = phi i16 [ %1, %0 ], [ %10, %8 ]
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %14 = zext i8 %13 to i16
  %15 = add i16 %12, %14
  %16 = trunc i16 %15 to i8
  store i8 %16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %18 = ashr i16 %15, 8
  %19 = add i16 %18, %17
  store i16 %19, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  ret void
}

define internal i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"() #3 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %2 = add i8 %1, -1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %4 = zext i8 %2 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  ret i8 %14
}

define internal void @"kit_rules::hero::motion::feel_hazards::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %2 = and i8 %1, 7
  %3 = shl nuw i8 1, %2
  %4 = lshr i8 %3, 2
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 200), align 1
  %8 = add i8 %5, -1
  %9 = lshr i8 %8, 1
  %10 = call i8 @llvm.umin.i8(i8 %9, i8 %4)
  %11 = load i16, ptr @"kit_state", align 1
  %12 = zext nneg i8 %10 to i16
  %13 = add i16 %11, %12
  %14 = trunc i16 %13 to i8
  %15 = add i8 %3, -1
  %16 = and i8 %15, %14
  %17 = shl nuw nsw i8 %10, 1
  %18 = xor i8 %17, -1
  %19 = add i8 %5, %18
  %20 = and i8 %19, %15
  %21 = add nuw i8 %16, %20
  %22 = icmp uge i8 %21, %3
  %23 = zext i1 %22 to i8
  %24 = lshr i16 %13, 8
  %25 = trunc nuw i16 %24 to i8
  %26 = sub i8 0, %3
  %27 = and i8 %14, %26
  %28 = or i8 %27, %25
  %29 = call i8 @llvm.fshr.i8(i8 %28, i8 %28, i8 %1)
  %30 = lshr i8 %19, %2
  %31 = add i8 %30, 1
  %32 = add i8 %31, %23
  %33 = xor i8 %7, -1
  %34 = add i8 %6, %33
  %35 = lshr i8 %34, 1
  %36 = call i8 @llvm.umin.i8(i8 %35, i8 %4)
  %37 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %39 = and i8 %38, 8
  %40 = icmp eq i8 %39, 0
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %42 = select i1 %40, i8 0, i8 %41
  %43 = add i8 %42, %36
  %44 = zext i8 %43 to i16
  %45 = add i16 %37, %44
  %46 = trunc i16 %45 to i8
  %47 = and i8 %15, %46
  %48 = shl nuw nsw i8 %36, 1
  %49 = xor i8 %48, -1
  %50 = add i8 %6, %49
  %51 = sub i8 %50, %42
  %52 = and i8 %51, %15
  %53 = add nuw i8 %47, %52
  %54 = icmp uge i8 %53, %3
  %55 = zext i1 %54 to i8
  %56 = lshr i16 %45, 8
  %57 = trunc nuw i16 %56 to i8
  %58 = and i8 %46, %26
  %59 = or i8 %58, %57
  %60 = call i8 @llvm.fshr.i8(i8 %59, i8 %59, i8 %1)
  %61 = lshr i8 %51, %2
  %62 = add i8 %61, 1
  %63 = add i8 %62, %55
  %64 = call i1 @"kit_rules::hero::motion::has_hazard::<rules::Z80>"(i8 %29, i8 %32, i8 %60, i8 %63)
  br i1 %64, label %117, label %65
65:
  %66 = load i16, ptr @"kit_state", align 1
  %67 = trunc i16 %66 to i8
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %69 = and i8 %68, 7
  %70 = shl nuw i8 1, %69
  %71 = add i8 %70, -1
  %72 = and i8 %71, %67
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %74 = add i8 %73, -1
  %75 = and i8 %71, %74
  %76 = add nuw i8 %72, %75
  %77 = icmp uge i8 %76, %70
  %78 = zext i1 %77 to i8
  %79 = lshr i16 %66, 8
  %80 = trunc nuw i16 %79 to i8
  %81 = sub i8 0, %70
  %82 = and i8 %81, %67
  %83 = or i8 %82, %80
  %84 = call i8 @llvm.fshr.i8(i8 %83, i8 %83, i8 %68)
  %85 = lshr i8 %74, %69
  %86 = add i8 %85, 1
  %87 = add i8 %86, %78
  %88 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %90 = and i8 %89, 8
  %91 = icmp eq i8 %90, 0
  %92 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %93 = select i1 %91, i8 0, i8 %92
  %94 = zext i8 %93 to i16
  %95 = add i16 %88, %94
  %96 = trunc i16 %95 to i8
  %97 = and i8 %71, %96
  %98 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %99 = xor i8 %92, -1
  %100 = select i1 %91, i8 -1, i8 %99
  %101 = add i8 %100, %98
  %102 = and i8 %101, %71
  %103 = add nuw i8 %97, %102
  %104 = icmp uge i8 %103, %70
  %105 = zext i1 %104 to i8
  %106 = lshr i16 %95, 8
  %107 = trunc nuw i16 %106 to i8
  %108 = and i8 %96, %81
  %109 = or i8 %108, %107
  %110 = call i8 @llvm.fshr.i8(i8 %109, i8 %109, i8 %68)
  %111 = lshr i8 %101, %69
  %112 = add i8 %111, 1
  %113 = add i8 %112, %105
  %114 = call i1 @"kit_rules::hero::motion::has_hazard::<rules::Z80>"(i8 %84, i8 %87, i8 %110, i8 %113)
  %115 = xor i1 %114, true
  %116 = zext i1 %115 to i8
  store i8 %116, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  br label %118
117:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %118
118:
  ret void
}

define internal i1 @"kit_rules::hero::motion::has_hazard::<rules::Z80>"(i8 %0, i8 %1, i8 %2, i8 %3) #0 {
  br label %5
5:
  %6 = phi i8 [ 0, %4 ], [ %16, %14 ]
  %7 = phi i8 [ %3, %4 ], [ %18, %14 ]
  %8 = phi i8 [ %2, %4 ], [ %17, %14 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %10, label %14
10:
  %11 = phi i8 [ %6, %5 ]
  %12 = and i8 %11, 16
  %13 = icmp ne i8 %12, 0
  ret i1 %13
14:
  %15 = call i8 @kit_meanings_across(i8 %0, i8 %8, i8 %1)
  %16 = or i8 %15, %6
  %17 = add i8 %8, 1
  %18 = add i8 %7, -1
  br label %5
}

define internal i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %0) #0 {
  %2 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %0)
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %4 = and i8 %3, 12
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %6, label %11
6:
  %7 = and i8 %3, 1
  %8 = icmp ne i8 %7, 0
  %9 = icmp ugt i8 %2, -65
  %10 = and i1 %9, %8
  br i1 %10, label %17, label %12
11:
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 34), align 1
  br label %6
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %14 = and i8 %2, 32
  %15 = and i8 %14, %13
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %18, label %20
17:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  br label %12
18:
  %19 = icmp ugt i8 %2, 63
  br label %23
20:
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %22 = icmp eq i8 %21, 2
  br i1 %22, label %27, label %25
23:
  %24 = phi i1 [ %19, %18 ], [ %28, %27 ], [ %36, %32 ], [ true, %25 ], [ false, %29 ]
  ret i1 %24
25:
  %26 = icmp ult i8 %2, 64
  br i1 %26, label %29, label %23
27:
  %28 = icmp slt i8 %2, 0
  br label %23
29:
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %31 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %30)
  br i1 %31, label %32, label %23
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %34 = add i8 %33, -1
  %35 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %34)
  %36 = xor i1 %35, true
  br label %23
}

define internal i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %3 = lshr i8 %2, 1
  %4 = load i16, ptr @"kit_state", align 1
  %5 = zext nneg i8 %3 to i16
  %6 = add i16 %4, %5
  %7 = trunc i16 %6 to i8
  %8 = lshr i16 %6, 8
  %9 = trunc nuw i16 %8 to i8
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %11 = and i8 %10, 7
  %12 = shl nsw i8 -1, %11
  %13 = and i8 %12, %7
  %14 = or i8 %13, %9
  %15 = call i8 @llvm.fshr.i8(i8 %14, i8 %14, i8 %10)
  %16 = call i8 @kit_meaning(i8 %15, i8 %0)
  %17 = and i8 %16, 32
  %18 = icmp ne i8 %17, 0
  ret i1 %18
}

define internal i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %4 = zext i8 %0 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  %15 = call i8 @kit_meaning(i8 %2, i8 %14)
  %16 = icmp sgt i8 %15, -1
  br i1 %16, label %17, label %40
17:
  %18 = and i8 %15, 7
  %19 = icmp ne i8 %18, 2
  %20 = load i8, ptr @"kit_settings", align 1
  %21 = trunc nuw i8 %20 to i1
  %22 = select i1 %19, i1 true, i1 %21
  br i1 %22, label %40, label %23
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %25 = and i8 %24, 2
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %40, label %27
27:
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %29 = and i8 %28, 16
  %30 = icmp eq i8 %29, 0
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %32 = load i8, ptr @"kit_moves", align 1
  %33 = select i1 %30, i8 %31, i8 %32
  %34 = and i8 %33, 16
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %40
36:
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1, !range !{i8 0, i8 2}
  %38 = trunc nuw i8 %37 to i1
  %39 = xor i1 %38, true
  br label %40
40:
  %41 = phi i1 [ false, %17 ], [ true, %1 ], [ %39, %36 ], [ false, %23 ], [ false, %27 ]
  ret i1 %41
}

define internal i1 @"kit_rules::hero::motion::is_solid_ahead::<true, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %3 = load i16, ptr @"kit_state", align 1
  %4 = zext i8 %0 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  %15 = call i8 @kit_meaning(i8 %14, i8 %2)
  %16 = icmp sgt i8 %15, -1
  br i1 %16, label %17, label %40
17:
  %18 = and i8 %15, 7
  %19 = icmp ne i8 %18, 2
  %20 = load i8, ptr @"kit_settings", align 1
  %21 = trunc nuw i8 %20 to i1
  %22 = select i1 %19, i1 true, i1 %21
  br i1 %22, label %40, label %23
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %25 = and i8 %24, 2
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %40, label %27
27:
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %29 = and i8 %28, 16
  %30 = icmp eq i8 %29, 0
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %32 = load i8, ptr @"kit_moves", align 1
  %33 = select i1 %30, i8 %31, i8 %32
  %34 = and i8 %33, 16
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %40
36:
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1, !range !{i8 0, i8 2}
  %38 = trunc nuw i8 %37 to i1
  %39 = xor i1 %38, true
  br label %40
40:
  %41 = phi i1 [ false, %17 ], [ true, %1 ], [ %39, %36 ], [ false, %23 ], [ false, %27 ]
  ret i1 %41
}

define internal i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %0) #0 {
  br label %2
2:
  %3 = phi i8 [ %0, %1 ], [ %17, %16 ]
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = icmp ugt i8 %3, %6
  br i1 %7, label %11, label %8
8:
  %9 = phi i8 [ %3, %2 ]
  %10 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %9)
  br label %14
11:
  %12 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %6)
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = phi i8 [ %10, %8 ], [ %12, %11 ]
  ret i8 %15
16:
  %17 = sub i8 %3, %6
  br label %2
}

define internal i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %0) #0 {
  br label %2
2:
  %3 = phi i8 [ %0, %1 ], [ %17, %16 ]
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = icmp ugt i8 %3, %6
  br i1 %7, label %11, label %8
8:
  %9 = phi i8 [ %3, %2 ]
  %10 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %9)
  br label %14
11:
  %12 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %6)
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = phi i8 [ %10, %8 ], [ %12, %11 ]
  ret i8 %15
16:
  %17 = sub i8 %3, %6
  br label %2
}

define internal i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %0) #0 {
  br label %2
2:
  %3 = phi i8 [ %0, %1 ], [ %17, %16 ]
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = icmp ugt i8 %3, %6
  br i1 %7, label %11, label %8
8:
  %9 = phi i8 [ %3, %2 ]
  %10 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %9)
  br label %14
11:
  %12 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %6)
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = phi i8 [ %10, %8 ], [ %12, %11 ]
  ret i8 %15
16:
  %17 = sub i8 %3, %6
  br label %2
}

define internal i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %0) #0 {
  br label %2
2:
  %3 = phi i8 [ %0, %1 ], [ %17, %16 ]
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = icmp ugt i8 %3, %6
  br i1 %7, label %11, label %8
8:
  %9 = phi i8 [ %3, %2 ]
  %10 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %9)
  br label %14
11:
  %12 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %6)
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %16, label %14
14:
  %15 = phi i8 [ %10, %8 ], [ %12, %11 ]
  ret i8 %15
16:
  %17 = sub i8 %3, %6
  br label %2
}

define internal i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %0) #0 {
  store i8 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %4 = and i8 %3, 8
  %5 = icmp eq i8 %4, 0
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %7 = select i1 %5, i8 0, i8 %6
  %8 = zext i8 %7 to i16
  %9 = add i16 %2, %8
  %10 = trunc i16 %9 to i8
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %12 = and i8 %11, 7
  %13 = shl nuw i8 1, %12
  %14 = add i8 %13, -1
  %15 = and i8 %14, %10
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %17 = xor i8 %6, -1
  %18 = select i1 %5, i8 -1, i8 %17
  %19 = add i8 %18, %16
  %20 = and i8 %19, %14
  %21 = add nuw i8 %15, %20
  %22 = icmp uge i8 %21, %13
  %23 = zext i1 %22 to i8
  %24 = lshr i16 %9, 8
  %25 = trunc nuw i16 %24 to i8
  %26 = sub i8 0, %13
  %27 = and i8 %10, %26
  %28 = or i8 %27, %25
  %29 = call i8 @llvm.fshr.i8(i8 %28, i8 %28, i8 %11)
  %30 = lshr i8 %19, %12
  %31 = add i8 %30, 1
  %32 = add i8 %31, %23
  %33 = call i8 @kit_meanings_down(i8 %0, i8 %29, i8 %32)
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %35 = and i8 %33, 24
  %36 = and i8 %35, %34
  %37 = icmp eq i8 %36, 0
  br i1 %37, label %38, label %62
38:
  %39 = and i8 %33, 2
  %40 = icmp eq i8 %39, 0
  %41 = load i8, ptr @"kit_settings", align 1
  %42 = trunc nuw i8 %41 to i1
  %43 = select i1 %40, i1 true, i1 %42
  br i1 %43, label %60, label %44
44:
  %45 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %46 = and i8 %45, 2
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %60, label %48
48:
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %50 = and i8 %49, 16
  %51 = icmp eq i8 %50, 0
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %53 = load i8, ptr @"kit_moves", align 1
  %54 = select i1 %51, i8 %52, i8 %53
  %55 = and i8 %54, 16
  %56 = icmp ne i8 %55, 0
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %58 = trunc nuw i8 %57 to i1
  %59 = select i1 %56, i1 true, i1 %58
  br i1 %59, label %60, label %62
60:
  %61 = phi i8 [ %33, %38 ], [ %95, %62 ], [ %33, %44 ], [ %33, %48 ]
  ret i8 %61
62:
  %63 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %65 = and i8 %64, 8
  %66 = icmp eq i8 %65, 0
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %68 = select i1 %66, i8 0, i8 %67
  %69 = zext i8 %68 to i16
  %70 = add i16 %63, %69
  %71 = trunc i16 %70 to i8
  %72 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %73 = and i8 %72, 7
  %74 = shl nuw i8 1, %73
  %75 = add i8 %74, -1
  %76 = and i8 %75, %71
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %78 = xor i8 %67, -1
  %79 = select i1 %66, i8 -1, i8 %78
  %80 = add i8 %79, %77
  %81 = and i8 %80, %75
  %82 = add nuw i8 %76, %81
  %83 = icmp uge i8 %82, %74
  %84 = zext i1 %83 to i8
  %85 = lshr i16 %70, 8
  %86 = trunc nuw i16 %85 to i8
  %87 = sub i8 0, %74
  %88 = and i8 %71, %87
  %89 = or i8 %88, %86
  %90 = call i8 @llvm.fshr.i8(i8 %89, i8 %89, i8 %72)
  %91 = lshr i8 %80, %73
  %92 = add i8 %91, 1
  %93 = add i8 %92, %84
  %94 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %95 = call i8 @"kit_rules::hero::motion::touch_cells::<rules::Z80>"(i8 %94, i8 %90, i8 %93, i1 true)
  br label %60
}

define internal i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %0) #0 {
  store i8 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %2 = load i16, ptr @"kit_state", align 1
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = add i8 %6, -1
  %8 = and i8 %7, %3
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %10 = add i8 %9, -1
  %11 = and i8 %7, %10
  %12 = add nuw i8 %8, %11
  %13 = icmp uge i8 %12, %6
  %14 = zext i1 %13 to i8
  %15 = lshr i16 %2, 8
  %16 = trunc nuw i16 %15 to i8
  %17 = sub i8 0, %6
  %18 = and i8 %17, %3
  %19 = or i8 %18, %16
  %20 = call i8 @llvm.fshr.i8(i8 %19, i8 %19, i8 %4)
  %21 = lshr i8 %10, %5
  %22 = add i8 %21, 1
  %23 = add i8 %22, %14
  %24 = call i8 @kit_meanings_across(i8 %20, i8 %0, i8 %23)
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %26 = and i8 %24, 24
  %27 = and i8 %26, %25
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %29, label %53
29:
  %30 = and i8 %24, 2
  %31 = icmp eq i8 %30, 0
  %32 = load i8, ptr @"kit_settings", align 1
  %33 = trunc nuw i8 %32 to i1
  %34 = select i1 %31, i1 true, i1 %33
  br i1 %34, label %51, label %35
35:
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %37 = and i8 %36, 2
  %38 = icmp eq i8 %37, 0
  br i1 %38, label %51, label %39
39:
  %40 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %41 = and i8 %40, 16
  %42 = icmp eq i8 %41, 0
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %44 = load i8, ptr @"kit_moves", align 1
  %45 = select i1 %42, i8 %43, i8 %44
  %46 = and i8 %45, 16
  %47 = icmp ne i8 %46, 0
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %49 = trunc nuw i8 %48 to i1
  %50 = select i1 %47, i1 true, i1 %49
  br i1 %50, label %51, label %53
51:
  %52 = phi i8 [ %24, %29 ], [ %77, %53 ], [ %24, %35 ], [ %24, %39 ]
  ret i8 %52
53:
  %54 = load i16, ptr @"kit_state", align 1
  %55 = trunc i16 %54 to i8
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %57 = and i8 %56, 7
  %58 = shl nuw i8 1, %57
  %59 = add i8 %58, -1
  %60 = and i8 %59, %55
  %61 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %62 = add i8 %61, -1
  %63 = and i8 %59, %62
  %64 = add nuw i8 %60, %63
  %65 = icmp uge i8 %64, %58
  %66 = zext i1 %65 to i8
  %67 = lshr i16 %54, 8
  %68 = trunc nuw i16 %67 to i8
  %69 = sub i8 0, %58
  %70 = and i8 %69, %55
  %71 = or i8 %70, %68
  %72 = call i8 @llvm.fshr.i8(i8 %71, i8 %71, i8 %56)
  %73 = lshr i8 %62, %57
  %74 = add i8 %73, 1
  %75 = add i8 %74, %66
  %76 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %77 = call i8 @"kit_rules::hero::motion::touch_cells::<rules::Z80>"(i8 %72, i8 %76, i8 %75, i1 false)
  br label %51
}

define internal i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %3 = and i8 %2, 1
  %4 = icmp eq i8 %3, 0
  %5 = load i16, ptr @"kit_state", align 1
  %6 = trunc i16 %5 to i8
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  br i1 %4, label %8, label %61
8:
  %9 = add i8 %7, -1
  %10 = add i8 %9, %6
  %11 = xor i8 %10, -1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %13 = and i8 %12, 7
  %14 = shl nuw i8 1, %13
  %15 = add i8 %14, -1
  %16 = and i8 %15, %11
  %17 = icmp ugt i8 %0, %16
  br i1 %17, label %18, label %41
18:
  %19 = zext i8 %9 to i16
  %20 = add i16 %5, %19
  %21 = trunc i16 %20 to i8
  %22 = lshr i16 %20, 8
  %23 = trunc nuw i16 %22 to i8
  %24 = sub i8 0, %14
  %25 = and i8 %21, %24
  %26 = or i8 %25, %23
  %27 = call i8 @llvm.fshr.i8(i8 %26, i8 %26, i8 %12)
  %28 = load i8, ptr @"map_last", align 1
  %29 = icmp ult i8 %27, %28
  br i1 %29, label %37, label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %45
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %35 = or i8 %34, 1
  store i8 %35, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %36 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %36, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %45
37:
  %38 = add nuw i8 %27, 1
  %39 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %38)
  %40 = icmp sgt i8 %39, -1
  br i1 %40, label %41, label %45
41:
  %42 = load i16, ptr @"kit_state", align 1
  %43 = zext i8 %0 to i16
  %44 = add i16 %42, %43
  store i16 %44, ptr @"kit_state", align 1
  br label %59
45:
  %46 = phi i8 [ 2, %30 ], [ 2, %33 ], [ 1, %37 ]
  %47 = load i16, ptr @"kit_state", align 1
  %48 = trunc i16 %47 to i8
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %50 = add i8 %49, %48
  %51 = sub i8 0, %50
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %53 = and i8 %52, 7
  %54 = shl nsw i8 -1, %53
  %55 = xor i8 %54, -1
  %56 = and i8 %55, %51
  %57 = zext nneg i8 %56 to i16
  %58 = add i16 %47, %57
  store i16 %58, ptr @"kit_state", align 1
  br label %59
59:
  %60 = phi i8 [ 0, %41 ], [ %46, %45 ], [ 3, %88 ], [ 3, %77 ], [ 0, %90 ], [ 1, %121 ], [ 2, %108 ], [ 2, %111 ]
  ret i8 %60
61:
  %62 = add i8 %7, %6
  %63 = sub i8 0, %62
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %65 = and i8 %64, 7
  %66 = shl nsw i8 -1, %65
  %67 = xor i8 %66, -1
  %68 = and i8 %67, %63
  %69 = icmp ugt i8 %0, %68
  br i1 %69, label %70, label %79
70:
  %71 = zext nneg i8 %68 to i16
  %72 = add i16 %5, %71
  store i16 %72, ptr @"kit_state", align 1
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %74 = trunc nuw i8 %73 to i1
  %75 = icmp ne i8 %68, 0
  %76 = and i1 %75, %74
  br i1 %76, label %77, label %91
77:
  %78 = call i1 @"kit_rules::hero::slopes::climb::<rules::Z80>"(i16 %5)
  br i1 %78, label %91, label %59
79:
  %80 = phi i8 [ %120, %119 ], [ %0, %61 ]
  %81 = load i16, ptr @"kit_state", align 1
  %82 = zext i8 %80 to i16
  %83 = add i16 %81, %82
  store i16 %83, ptr @"kit_state", align 1
  %84 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %85 = trunc nuw i8 %84 to i1
  %86 = icmp ne i8 %80, 0
  %87 = and i1 %86, %85
  br i1 %87, label %88, label %90
88:
  %89 = call i1 @"kit_rules::hero::slopes::climb::<rules::Z80>"(i16 %81)
  br i1 %89, label %90, label %59
90:
  br label %59
91:
  %92 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %93 = add i8 %92, -1
  %94 = load i16, ptr @"kit_state", align 1
  %95 = zext i8 %93 to i16
  %96 = add i16 %94, %95
  %97 = trunc i16 %96 to i8
  %98 = lshr i16 %96, 8
  %99 = trunc nuw i16 %98 to i8
  %100 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %101 = and i8 %100, 7
  %102 = shl nsw i8 -1, %101
  %103 = and i8 %102, %97
  %104 = or i8 %103, %99
  %105 = call i8 @llvm.fshr.i8(i8 %104, i8 %104, i8 %100)
  %106 = load i8, ptr @"map_last", align 1
  %107 = icmp ult i8 %105, %106
  br i1 %107, label %115, label %108
108:
  %109 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %110 = trunc nuw i8 %109 to i1
  br i1 %110, label %111, label %59
111:
  %112 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %113 = or i8 %112, 1
  store i8 %113, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %114 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %114, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %59
115:
  %116 = add nuw i8 %105, 1
  %117 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %116)
  %118 = icmp sgt i8 %117, -1
  br i1 %118, label %119, label %121
119:
  %120 = sub i8 %0, %68
  br label %79
121:
  %122 = call i1 @"kit_rules::hero::slopes::opens_on_slope::<rules::Z80>"(i1 true)
  br i1 %122, label %119, label %59
}

define internal i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %3 = and i8 %2, 1
  %4 = icmp eq i8 %3, 0
  %5 = load i16, ptr @"kit_state", align 1
  %6 = trunc i16 %5 to i8
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %8 = and i8 %7, 7
  br i1 %4, label %9, label %50
9:
  %10 = shl nuw i8 1, %8
  %11 = add i8 %10, -1
  %12 = and i8 %11, %6
  %13 = icmp ugt i8 %0, %12
  br i1 %13, label %14, label %33
14:
  %15 = lshr i16 %5, 8
  %16 = trunc nuw i16 %15 to i8
  %17 = sub i8 0, %10
  %18 = and i8 %17, %6
  %19 = or i8 %18, %16
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %21, label %28
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %24, label %37
24:
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %26 = or i8 %25, 2
  store i8 %26, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %27 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %27, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %37
28:
  %29 = call i8 @llvm.fshr.i8(i8 %19, i8 %19, i8 %7)
  %30 = add i8 %29, -1
  %31 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %30)
  %32 = icmp sgt i8 %31, -1
  br i1 %32, label %33, label %37
33:
  %34 = load i16, ptr @"kit_state", align 1
  %35 = zext i8 %0 to i16
  %36 = sub i16 %34, %35
  store i16 %36, ptr @"kit_state", align 1
  br label %48
37:
  %38 = phi i8 [ 2, %21 ], [ 2, %24 ], [ 1, %28 ]
  %39 = load i16, ptr @"kit_state", align 1
  %40 = trunc i16 %39 to i8
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %42 = and i8 %41, 7
  %43 = shl nsw i8 -1, %42
  %44 = xor i8 %43, -1
  %45 = and i8 %44, %40
  %46 = zext nneg i8 %45 to i16
  %47 = sub i16 %39, %46
  store i16 %47, ptr @"kit_state", align 1
  br label %48
48:
  %49 = phi i8 [ 0, %33 ], [ %38, %37 ], [ 3, %73 ], [ 3, %62 ], [ 0, %75 ], [ 1, %101 ], [ 2, %87 ], [ 2, %90 ]
  ret i8 %49
50:
  %51 = shl nsw i8 -1, %8
  %52 = xor i8 %51, -1
  %53 = and i8 %52, %6
  %54 = icmp ugt i8 %0, %53
  br i1 %54, label %55, label %64
55:
  %56 = zext nneg i8 %53 to i16
  %57 = sub i16 %5, %56
  store i16 %57, ptr @"kit_state", align 1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %59 = trunc nuw i8 %58 to i1
  %60 = icmp ne i8 %53, 0
  %61 = and i1 %60, %59
  br i1 %61, label %62, label %76
62:
  %63 = call i1 @"kit_rules::hero::slopes::climb::<rules::Z80>"(i16 %5)
  br i1 %63, label %76, label %48
64:
  %65 = phi i8 [ %100, %99 ], [ %0, %50 ]
  %66 = load i16, ptr @"kit_state", align 1
  %67 = zext i8 %65 to i16
  %68 = sub i16 %66, %67
  store i16 %68, ptr @"kit_state", align 1
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %70 = trunc nuw i8 %69 to i1
  %71 = icmp ne i8 %65, 0
  %72 = and i1 %71, %70
  br i1 %72, label %73, label %75
73:
  %74 = call i1 @"kit_rules::hero::slopes::climb::<rules::Z80>"(i16 %66)
  br i1 %74, label %75, label %48
75:
  br label %48
76:
  %77 = load i16, ptr @"kit_state", align 1
  %78 = trunc i16 %77 to i8
  %79 = lshr i16 %77, 8
  %80 = trunc nuw i16 %79 to i8
  %81 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %82 = and i8 %81, 7
  %83 = shl nsw i8 -1, %82
  %84 = and i8 %83, %78
  %85 = or i8 %84, %80
  %86 = icmp eq i8 %85, 0
  br i1 %86, label %87, label %94
87:
  %88 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %90, label %48
90:
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %92 = or i8 %91, 2
  store i8 %92, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %93 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %93, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %48
94:
  %95 = call i8 @llvm.fshr.i8(i8 %85, i8 %85, i8 %81)
  %96 = add i8 %95, -1
  %97 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %96)
  %98 = icmp sgt i8 %97, -1
  br i1 %98, label %99, label %101
99:
  %100 = sub i8 %0, %53
  br label %64
101:
  %102 = call i1 @"kit_rules::hero::slopes::opens_on_slope::<rules::Z80>"(i1 false)
  br i1 %102, label %99, label %48
}

define internal i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %3 = and i8 %2, 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %66
5:
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %7 = trunc i16 %6 to i8
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %9 = add i8 %8, -1
  %10 = add i8 %9, %7
  %11 = xor i8 %10, -1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %13 = and i8 %12, 7
  %14 = shl nuw i8 1, %13
  %15 = add i8 %14, -1
  %16 = and i8 %15, %11
  %17 = icmp ugt i8 %0, %16
  br i1 %17, label %18, label %46
18:
  %19 = zext i8 %9 to i16
  %20 = add i16 %6, %19
  %21 = trunc i16 %20 to i8
  %22 = lshr i16 %20, 8
  %23 = trunc nuw i16 %22 to i8
  %24 = sub i8 0, %14
  %25 = and i8 %21, %24
  %26 = or i8 %25, %23
  %27 = call i8 @llvm.fshr.i8(i8 %26, i8 %26, i8 %12)
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %29 = icmp ult i8 %27, %28
  br i1 %29, label %37, label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %50
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %35 = or i8 %34, 4
  store i8 %35, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %36 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %36, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %50
37:
  %38 = add nuw i8 %27, 1
  %39 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %40 = trunc nuw i8 %39 to i1
  br i1 %40, label %41, label %43
41:
  %42 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %38)
  br i1 %42, label %50, label %46
43:
  %44 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %38)
  %45 = icmp slt i8 %44, 0
  br i1 %45, label %50, label %46
46:
  %47 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %48 = zext i8 %0 to i16
  %49 = add i16 %47, %48
  store i16 %49, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %64
50:
  %51 = phi i8 [ 2, %33 ], [ 2, %30 ], [ 1, %41 ], [ 1, %43 ]
  %52 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %53 = trunc i16 %52 to i8
  %54 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %55 = add i8 %54, %53
  %56 = sub i8 0, %55
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %58 = and i8 %57, 7
  %59 = shl nsw i8 -1, %58
  %60 = xor i8 %59, -1
  %61 = and i8 %60, %56
  %62 = zext nneg i8 %61 to i16
  %63 = add i16 %52, %62
  store i16 %63, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %64
64:
  %65 = phi i8 [ 0, %46 ], [ %51, %50 ], [ %93, %90 ], [ 0, %122 ], [ %143, %129 ], [ %145, %144 ]
  ret i8 %65
66:
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %68 = trunc nuw i8 %67 to i1
  br i1 %68, label %69, label %76
69:
  %70 = call i8 @"kit_rules::hero::slopes::row_of_feet::<rules::Z80>"()
  %71 = call i8 @"kit_rules::hero::slopes::surface::<rules::Z80>"(i8 %70, i8 0)
  %72 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %73 = and i8 %72, 7
  %74 = shl nuw i8 1, %73
  %75 = icmp eq i8 %71, %74
  br i1 %75, label %89, label %90
76:
  %77 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %78 = trunc i16 %77 to i8
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %80 = add i8 %79, -1
  %81 = add i8 %80, %78
  %82 = xor i8 %81, -1
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %84 = and i8 %83, 7
  %85 = shl nuw i8 1, %84
  %86 = add i8 %85, -1
  %87 = and i8 %86, %82
  %88 = icmp ugt i8 %0, %87
  br i1 %88, label %94, label %122
89:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  br label %76
90:
  %91 = call i8 @"kit_rules::hero::slopes::depth_of_feet::<rules::Z80>"()
  %92 = call i8 @llvm.usub.sat.i8(i8 %71, i8 %91)
  %93 = call i8 @"kit_rules::hero::slopes::sink_to::<rules::Z80>"(i8 %0, i8 %92)
  br label %64
94:
  %95 = zext i8 %80 to i16
  %96 = add i16 %77, %95
  %97 = trunc i16 %96 to i8
  %98 = lshr i16 %96, 8
  %99 = trunc nuw i16 %98 to i8
  %100 = sub i8 0, %85
  %101 = and i8 %97, %100
  %102 = or i8 %101, %99
  %103 = call i8 @llvm.fshr.i8(i8 %102, i8 %102, i8 %83)
  %104 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %105 = icmp ult i8 %103, %104
  br i1 %105, label %113, label %106
106:
  %107 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %108 = trunc nuw i8 %107 to i1
  br i1 %108, label %109, label %144
109:
  %110 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %111 = or i8 %110, 4
  store i8 %111, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %112 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %112, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %144
113:
  %114 = add nuw i8 %103, 1
  %115 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %116 = trunc nuw i8 %115 to i1
  br i1 %116, label %117, label %119
117:
  %118 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %114)
  br i1 %118, label %126, label %122
119:
  %120 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %114)
  %121 = icmp slt i8 %120, 0
  br i1 %121, label %126, label %122
122:
  %123 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %124 = zext i8 %0 to i16
  %125 = add i16 %123, %124
  store i16 %125, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %64
126:
  %127 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %128 = trunc nuw i8 %127 to i1
  br i1 %128, label %129, label %144
129:
  %130 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %131 = call i8 @"kit_rules::hero::slopes::surface::<rules::Z80>"(i8 %130, i8 -32)
  %132 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %133 = trunc i16 %132 to i8
  %134 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %135 = add i8 %134, %133
  %136 = sub i8 0, %135
  %137 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %138 = and i8 %137, 7
  %139 = shl nsw i8 -1, %138
  %140 = xor i8 %139, -1
  %141 = and i8 %140, %136
  %142 = add nuw i8 %141, %131
  %143 = call i8 @"kit_rules::hero::slopes::sink_to::<rules::Z80>"(i8 %0, i8 %142)
  br label %64
144:
  %145 = phi i8 [ 1, %126 ], [ 2, %106 ], [ 2, %109 ]
  %146 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %147 = trunc i16 %146 to i8
  %148 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %149 = add i8 %148, %147
  %150 = sub i8 0, %149
  %151 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %152 = and i8 %151, 7
  %153 = shl nsw i8 -1, %152
  %154 = xor i8 %153, -1
  %155 = and i8 %154, %150
  %156 = zext nneg i8 %155 to i16
  %157 = add i16 %146, %156
  store i16 %157, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %64
}

define internal i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %3 = and i8 %2, 8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5
5:
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %12, label %8
8:
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %10 = zext i8 %0 to i16
  %11 = icmp ult i16 %9, %10
  br i1 %11, label %70, label %12
12:
  %13 = phi i8 [ 0, %1 ], [ 0, %5 ], [ %6, %8 ]
  %14 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %15 = trunc i16 %14 to i8
  %16 = add i8 %13, %15
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %18 = and i8 %17, 7
  %19 = shl nuw i8 1, %18
  %20 = add i8 %19, -1
  %21 = and i8 %20, %16
  %22 = icmp ugt i8 %0, %21
  br i1 %22, label %23, label %47
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %25 = select i1 %4, i8 0, i8 %24
  %26 = zext i8 %25 to i16
  %27 = add i16 %14, %26
  %28 = trunc i16 %27 to i8
  %29 = lshr i16 %27, 8
  %30 = trunc nuw i16 %29 to i8
  %31 = sub i8 0, %19
  %32 = and i8 %28, %31
  %33 = or i8 %32, %30
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %35, label %42
35:
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %38, label %49
38:
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %40 = or i8 %39, 8
  store i8 %40, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %41 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %41, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %49
42:
  %43 = call i8 @llvm.fshr.i8(i8 %33, i8 %33, i8 %17)
  %44 = add i8 %43, -1
  %45 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %44)
  %46 = icmp sgt i8 %45, -1
  br i1 %46, label %47, label %49
47:
  %48 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %64
49:
  %50 = phi i8 [ 2, %35 ], [ 2, %38 ], [ 1, %42 ]
  %51 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %52 = trunc i16 %51 to i8
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %54 = and i8 %53, 8
  %55 = icmp eq i8 %54, 0
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %57 = select i1 %55, i8 0, i8 %56
  %58 = add i8 %57, %52
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %60 = and i8 %59, 7
  %61 = shl nsw i8 -1, %60
  %62 = xor i8 %61, -1
  %63 = and i8 %58, %62
  br label %64
64:
  %65 = phi i8 [ %63, %49 ], [ %0, %47 ]
  %66 = phi i16 [ %51, %49 ], [ %48, %47 ]
  %67 = phi i8 [ %50, %49 ], [ 0, %47 ]
  %68 = zext i8 %65 to i16
  %69 = sub i16 %66, %68
  store i16 %69, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %70
70:
  %71 = phi i8 [ 3, %8 ], [ %67, %64 ]
  ret i8 %71
}

define internal i1 @"kit_rules::hero::motion::slide::<false, rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %3 = and i8 %2, 7
  %4 = shl nuw i8 1, %3
  %5 = call i8 @llvm.usub.sat.i8(i8 %4, i8 %1)
  %6 = add nuw i8 %5, 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %8 = lshr i8 %7, 1
  %9 = sub i8 %7, %8
  %10 = call i8 @llvm.umin.i8(i8 %9, i8 %6)
  %11 = lshr i8 %1, 1
  %12 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 %11)
  br i1 %12, label %37, label %13
13:
  %14 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 0)
  br i1 %14, label %15, label %17
15:
  %16 = icmp ugt i8 %1, %4
  br i1 %16, label %27, label %30
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %22, label %20
20:
  %21 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %10)
  br label %24
22:
  %23 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %10)
  br label %24
24:
  %25 = phi i8 [ %21, %20 ], [ %23, %22 ], [ %36, %35 ], [ %34, %33 ]
  %26 = icmp eq i8 %25, 0
  br label %37
27:
  %28 = add i8 %1, -1
  %29 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 %28)
  br i1 %29, label %37, label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %35, label %33
33:
  %34 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %10)
  br label %24
35:
  %36 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %10)
  br label %24
37:
  %38 = phi i1 [ %26, %24 ], [ false, %0 ], [ false, %27 ]
  ret i1 %38
}

define internal i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %3 = and i8 %2, 7
  %4 = shl nuw i8 1, %3
  %5 = call i8 @llvm.usub.sat.i8(i8 %4, i8 %1)
  %6 = add nuw i8 %5, 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %8 = lshr i8 %7, 1
  %9 = sub i8 %7, %8
  %10 = call i8 @llvm.umin.i8(i8 %9, i8 %6)
  %11 = lshr i8 %1, 1
  %12 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<true, rules::Z80>"(i8 %11)
  br i1 %12, label %37, label %13
13:
  %14 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<true, rules::Z80>"(i8 0)
  br i1 %14, label %15, label %17
15:
  %16 = icmp ugt i8 %1, %4
  br i1 %16, label %27, label %30
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %22, label %20
20:
  %21 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %10)
  br label %24
22:
  %23 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %10)
  br label %24
24:
  %25 = phi i8 [ %21, %20 ], [ %23, %22 ], [ %36, %35 ], [ %34, %33 ]
  %26 = icmp eq i8 %25, 0
  br label %37
27:
  %28 = add i8 %1, -1
  %29 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<true, rules::Z80>"(i8 %28)
  br i1 %29, label %37, label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %35, label %33
33:
  %34 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %10)
  br label %24
35:
  %36 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %10)
  br label %24
37:
  %38 = phi i1 [ %26, %24 ], [ false, %0 ], [ false, %27 ]
  ret i1 %38
}

define internal i8 @"kit_rules::hero::motion::step_along::<false, rules::Z80>"(i8 %0) #0 {
  %2 = icmp slt i8 %0, 0
  br i1 %2, label %10, label %3
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %8, label %6
6:
  %7 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %0)
  br label %18
8:
  %9 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %0)
  br label %18
10:
  %11 = sub i8 0, %0
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %16, label %14
14:
  %15 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %11)
  br label %18
16:
  %17 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %11)
  br label %18
18:
  %19 = phi i8 [ %7, %6 ], [ %9, %8 ], [ %17, %16 ], [ %15, %14 ]
  ret i8 %19
}

define internal i8 @"kit_rules::hero::motion::step_along::<true, rules::Z80>"(i8 %0) #0 {
  %2 = icmp slt i8 %0, 0
  br i1 %2, label %10, label %3
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %8, label %6
6:
  %7 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %0)
  br label %18
8:
  %9 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %0)
  br label %18
10:
  %11 = sub i8 0, %0
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %16, label %14
14:
  %15 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %11)
  br label %18
16:
  %17 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %11)
  br label %18
18:
  %19 = phi i8 [ %7, %6 ], [ %9, %8 ], [ %17, %16 ], [ %15, %14 ]
  ret i8 %19
}

define internal i8 @"kit_rules::hero::motion::touch::<rules::Z80>"(i8 %0, i8 %1) #0 {
  %3 = call i8 @kit_meaning(i8 %0, i8 %1)
  %4 = and i8 %3, -121
  %5 = icmp ne i8 %4, 2
  %6 = load i8, ptr @"kit_settings", align 1
  %7 = trunc nuw i8 %6 to i1
  %8 = select i1 %5, i1 true, i1 %7
  br i1 %8, label %25, label %9
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %11 = and i8 %10, 2
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %25, label %13
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %15 = and i8 %14, 16
  %16 = icmp eq i8 %15, 0
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %18 = load i8, ptr @"kit_moves", align 1
  %19 = select i1 %16, i8 %17, i8 %18
  %20 = and i8 %19, 16
  %21 = icmp ne i8 %20, 0
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %23 = trunc nuw i8 %22 to i1
  %24 = select i1 %21, i1 true, i1 %23
  br i1 %24, label %25, label %30
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %27 = and i8 %3, 16
  %28 = and i8 %27, %26
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %32, label %37
30:
  %31 = phi i8 [ %3, %32 ], [ -128, %13 ], [ %47, %44 ], [ %3, %41 ]
  ret i8 %31
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %34 = and i8 %3, 8
  %35 = and i8 %34, %33
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %30, label %41
37:
  %38 = icmp sgt i8 %3, -1
  br i1 %38, label %39, label %40
39:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  br label %32
40:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %32
41:
  call void @kit_far_act(i8 %0, i8 %1)
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 220), align 1, !range !{i8 0, i8 2}
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %30
44:
  %45 = call i8 @kit_meaning(i8 %0, i8 %1)
  %46 = and i8 %45, -128
  %47 = or i8 %46, %3
  br label %30
}

define internal i8 @"kit_rules::hero::motion::touch_cells::<rules::Z80>"(i8 %0, i8 %1, i8 %2, i1 %3) #0 {
  %5 = zext i1 %3 to i8
  %6 = xor i1 %3, true
  %7 = zext i1 %6 to i8
  br label %8
8:
  %9 = phi i8 [ 0, %4 ], [ %18, %16 ]
  %10 = phi i8 [ %2, %4 ], [ %19, %16 ]
  %11 = phi i8 [ %1, %4 ], [ %20, %16 ]
  %12 = phi i8 [ %0, %4 ], [ %21, %16 ]
  %13 = icmp eq i8 %10, 0
  br i1 %13, label %14, label %16
14:
  %15 = phi i8 [ %9, %8 ]
  ret i8 %15
16:
  %17 = call i8 @"kit_rules::hero::motion::touch::<rules::Z80>"(i8 %12, i8 %11)
  %18 = or i8 %17, %9
  %19 = add i8 %10, -1
  %20 = add i8 %11, %5
  %21 = add i8 %12, %7
  br label %8
}

define internal i1 @"kit_rules::hero::must_fall::<rules::Z80>"() #3 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %3 = add i8 %2, -1
  %4 = zext i8 %3 to i16
  %5 = add i16 %1, %4
  %6 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %15
8:
  %9 = trunc i16 %5 to i8
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %11 = and i8 %10, 7
  %12 = shl nsw i8 -1, %11
  %13 = or i8 %12, %9
  %14 = icmp eq i8 %13, -1
  br i1 %14, label %17, label %15
15:
  %16 = phi i1 [ %24, %17 ], [ false, %0 ], [ true, %8 ]
  ret i1 %16
17:
  %18 = lshr i16 %5, 8
  %19 = trunc nuw i16 %18 to i8
  %20 = and i8 %12, %9
  %21 = or i8 %20, %19
  %22 = call i8 @llvm.fshr.i8(i8 %21, i8 %21, i8 %10)
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %24 = icmp eq i8 %22, %23
  br label %15
}

define internal i1 @"kit_rules::hero::slopes::climb::<rules::Z80>"(i16 %0) #0 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %3 = call i8 @"kit_rules::hero::slopes::row_of_feet::<rules::Z80>"()
  %4 = call i8 @"kit_rules::hero::slopes::surface::<rules::Z80>"(i8 %3, i8 0)
  %5 = call i8 @"kit_rules::hero::slopes::depth_of_feet::<rules::Z80>"()
  %6 = icmp uge i8 %5, %4
  %7 = sub nuw i8 %5, %4
  %8 = select i1 %6, i8 %7, i8 undef
  %9 = icmp ne i8 %8, 0
  %10 = select i1 %6, i1 %9, i1 false
  br i1 %10, label %11, label %22
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %16, label %14
14:
  %15 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %8)
  br label %18
16:
  %17 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %8)
  br label %18
18:
  %19 = phi i8 [ %17, %16 ], [ %15, %14 ]
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %22, label %21
21:
  store i16 %0, ptr @"kit_state", align 1
  store i16 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %22
22:
  %23 = phi i1 [ true, %18 ], [ false, %21 ], [ true, %1 ]
  ret i1 %23
}

define internal i8 @"kit_rules::hero::slopes::depth_of_feet::<rules::Z80>"() #3 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %2 = and i8 %1, 7
  %3 = shl nuw i8 1, %2
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %5 = trunc i16 %4 to i8
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %7 = add i8 %6, %5
  %8 = sub i8 0, %7
  %9 = add i8 %3, -1
  %10 = and i8 %9, %8
  %11 = sub i8 %3, %10
  ret i8 %11
}

define internal i8 @"kit_rules::hero::slopes::depth_of_slope::<rules::Z80>"(i8 %0, i8 %1) #3 {
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %4 = and i8 %3, 7
  %5 = shl nuw i8 1, %4
  %6 = and i8 %0, 1
  %7 = icmp eq i8 %6, 0
  %8 = xor i8 %1, -1
  %9 = add i8 %5, %8
  %10 = select i1 %7, i8 %1, i8 %9
  %11 = and i8 %0, 6
  switch i8 %11, label %12 [
    i8 2, label %18
    i8 4, label %16
  ]
12:
  %13 = lshr i8 %10, 1
  %14 = lshr i8 %5, 1
  %15 = add nuw i8 %13, %14
  br label %18
16:
  %17 = lshr i8 %10, 1
  br label %18
18:
  %19 = phi i8 [ %15, %12 ], [ %17, %16 ], [ %10, %2 ]
  ret i8 %19
}

define internal i8 @"kit_rules::hero::slopes::gap_under_middle::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %2 = lshr i8 %1, 1
  %3 = load i16, ptr @"kit_state", align 1
  %4 = zext nneg i8 %2 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  %15 = call i8 @"kit_rules::hero::slopes::row_of_feet::<rules::Z80>"()
  %16 = call i8 @"kit_rules::hero::slopes::depth_of_feet::<rules::Z80>"()
  %17 = sub i8 0, %16
  br label %18
18:
  %19 = phi i8 [ %15, %0 ], [ %51, %42 ]
  %20 = phi i8 [ %17, %0 ], [ %46, %42 ]
  %21 = call i8 @kit_meaning(i8 %14, i8 %19)
  %22 = icmp ugt i8 %21, -65
  br i1 %22, label %25, label %23
23:
  %24 = icmp sgt i8 %21, -1
  br i1 %24, label %38, label %54
25:
  %26 = phi i8 [ %20, %18 ]
  %27 = phi i8 [ %21, %18 ]
  %28 = load i16, ptr @"kit_state", align 1
  %29 = trunc i16 %28 to i8
  %30 = add i8 %2, %29
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %32 = and i8 %31, 7
  %33 = shl nsw i8 -1, %32
  %34 = xor i8 %33, -1
  %35 = and i8 %30, %34
  %36 = call i8 @"kit_rules::hero::slopes::depth_of_slope::<rules::Z80>"(i8 %27, i8 %35)
  %37 = add i8 %36, %26
  br label %54
38:
  %39 = icmp samesign ugt i8 %21, 63
  %40 = icmp ule i8 %20, %2
  %41 = and i1 %40, %39
  br i1 %41, label %54, label %42
42:
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %44 = and i8 %43, 7
  %45 = shl nuw i8 1, %44
  %46 = add i8 %45, %20
  %47 = icmp ugt i8 %46, %2
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %49 = icmp eq i8 %19, %48
  %50 = select i1 %47, i1 true, i1 %49
  %51 = add i8 %19, 1
  br i1 %50, label %52, label %18
52:
  %53 = phi i8 [ %57, %54 ], [ 0, %42 ]
  ret i8 %53
54:
  %55 = phi i8 [ %37, %25 ], [ %20, %23 ], [ %20, %38 ]
  %56 = icmp ugt i8 %55, %2
  %57 = select i1 %56, i8 0, i8 %55
  br label %52
}

define internal i1 @"kit_rules::hero::slopes::opens_on_slope::<rules::Z80>"(i1 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %5 = and i8 %4, 8
  %6 = icmp eq i8 %5, 0
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %8 = select i1 %6, i8 0, i8 %7
  %9 = zext i8 %8 to i16
  %10 = add i16 %3, %9
  %11 = trunc i16 %10 to i8
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %13 = and i8 %12, 7
  %14 = shl nuw i8 1, %13
  %15 = add i8 %14, -1
  %16 = and i8 %15, %11
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %18 = xor i8 %7, -1
  %19 = select i1 %6, i8 -1, i8 %18
  %20 = add i8 %19, %17
  %21 = and i8 %20, %15
  %22 = add nuw i8 %16, %21
  %23 = icmp uge i8 %22, %14
  %24 = sext i1 %23 to i8
  %25 = zext i1 %23 to i8
  %26 = lshr i16 %10, 8
  %27 = trunc nuw i16 %26 to i8
  %28 = sub i8 0, %14
  %29 = and i8 %11, %28
  %30 = or i8 %29, %27
  %31 = call i8 @llvm.fshr.i8(i8 %30, i8 %30, i8 %12)
  %32 = lshr i8 %20, %13
  %33 = add i8 %32, %25
  %34 = add i8 %33, %31
  %35 = call i8 @kit_meaning(i8 %2, i8 %34)
  %36 = icmp ugt i8 %35, -65
  br i1 %36, label %37, label %49
37:
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %39 = and i8 %38, 7
  %40 = shl nsw i8 -1, %39
  %41 = xor i8 %40, -1
  %42 = select i1 %0, i8 0, i8 %41
  %43 = call i8 @"kit_rules::hero::slopes::depth_of_slope::<rules::Z80>"(i8 %35, i8 %42)
  %44 = add i8 %43, 1
  %45 = call i8 @"kit_rules::hero::slopes::depth_of_feet::<rules::Z80>"()
  %46 = icmp ult i8 %44, %45
  br i1 %46, label %49, label %47
47:
  %48 = icmp eq i8 %32, %24
  br i1 %48, label %49, label %55
49:
  %50 = phi i1 [ false, %1 ], [ %57, %55 ], [ false, %37 ], [ true, %47 ]
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1, !range !{i8 0, i8 2}
  %52 = trunc nuw i8 %51 to i1
  %53 = or i1 %50, %52
  %54 = zext i1 %53 to i8
  store i8 %54, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  ret i1 %50
55:
  %56 = call i8 @kit_meanings_down(i8 %2, i8 %31, i8 %33)
  %57 = icmp sgt i8 %56, -1
  br label %49
}

define internal i8 @"kit_rules::hero::slopes::row_of_feet::<rules::Z80>"() #3 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %2 = add i8 %1, -1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %4 = zext i8 %2 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  ret i8 %14
}

define internal i8 @"kit_rules::hero::slopes::sink_to::<rules::Z80>"(i8 %0, i8 %1) #5 {
  %3 = call i8 @llvm.umin.i8(i8 %1, i8 %0)
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %5 = zext i8 %3 to i16
  %6 = add i16 %4, %5
  store i16 %6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %7 = icmp ugt i8 %0, %1
  %8 = zext i1 %7 to i8
  ret i8 %8
}

define internal i8 @"kit_rules::hero::slopes::surface::<rules::Z80>"(i8 %0, i8 %1) #0 {
  %3 = load i16, ptr @"kit_state", align 1
  %4 = trunc i16 %3 to i8
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %6 = and i8 %5, 7
  %7 = shl nuw i8 1, %6
  %8 = add i8 %7, -1
  %9 = and i8 %8, %4
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %11 = add i8 %10, -1
  %12 = and i8 %8, %11
  %13 = add nuw i8 %9, %12
  %14 = icmp uge i8 %13, %7
  %15 = zext i1 %14 to i8
  %16 = lshr i16 %3, 8
  %17 = trunc nuw i16 %16 to i8
  %18 = sub i8 0, %7
  %19 = and i8 %18, %4
  %20 = or i8 %19, %17
  %21 = call i8 @llvm.fshr.i8(i8 %20, i8 %20, i8 %5)
  %22 = lshr i8 %11, %6
  %23 = add i8 %22, 1
  %24 = add i8 %23, %15
  br label %25
25:
  %26 = phi i8 [ %24, %2 ], [ %31, %40 ]
  %27 = phi i8 [ %21, %2 ], [ %43, %40 ]
  %28 = phi i8 [ %9, %2 ], [ 0, %40 ]
  %29 = phi i8 [ %7, %2 ], [ %41, %40 ]
  %30 = call i8 @kit_meaning(i8 %27, i8 %0)
  %31 = add i8 %26, -1
  %32 = icmp ugt i8 %30, -65
  br i1 %32, label %36, label %33
33:
  %34 = and i8 %30, %1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %40, label %44
36:
  %37 = icmp eq i8 %31, 0
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %39 = and i8 %38, 7
  br i1 %37, label %46, label %56
40:
  %41 = phi i8 [ %65, %59 ], [ %29, %33 ]
  %42 = icmp eq i8 %31, 0
  %43 = add i8 %27, 1
  br i1 %42, label %44, label %25
44:
  %45 = phi i8 [ %41, %40 ], [ 0, %33 ]
  ret i8 %45
46:
  %47 = shl nuw i8 1, %39
  %48 = load i16, ptr @"kit_state", align 1
  %49 = trunc i16 %48 to i8
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %51 = sub i8 0, %47
  %52 = add i8 %49, -1
  %53 = add i8 %52, %50
  %54 = or i8 %53, %51
  %55 = add i8 %54, %47
  br label %59
56:
  %57 = shl nsw i8 -1, %39
  %58 = xor i8 %57, -1
  br label %59
59:
  %60 = phi i8 [ %55, %46 ], [ %58, %56 ]
  %61 = and i8 %30, 1
  %62 = icmp eq i8 %61, 0
  %63 = select i1 %62, i8 %28, i8 %60
  %64 = call i8 @"kit_rules::hero::slopes::depth_of_slope::<rules::Z80>"(i8 %30, i8 %63)
  %65 = call i8 @llvm.umin.i8(i8 %64, i8 %29)
  br label %40
}

define internal i8 @"kit_rules::hero::surfaces::floor_at::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %4 = zext i8 %2 to i16
  %5 = add i16 %3, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %10 = and i8 %9, 7
  %11 = shl nsw i8 -1, %10
  %12 = and i8 %11, %6
  %13 = or i8 %12, %8
  %14 = call i8 @llvm.fshr.i8(i8 %13, i8 %13, i8 %9)
  %15 = load i16, ptr @"kit_state", align 1
  %16 = zext i8 %0 to i16
  %17 = add i16 %15, %16
  %18 = trunc i16 %17 to i8
  %19 = lshr i16 %17, 8
  %20 = trunc nuw i16 %19 to i8
  %21 = and i8 %11, %18
  %22 = or i8 %21, %20
  %23 = call i8 @llvm.fshr.i8(i8 %22, i8 %22, i8 %9)
  %24 = call i8 @kit_meaning(i8 %23, i8 %14)
  %25 = icmp ult i8 %24, 64
  %26 = select i1 %25, i8 0, i8 %24
  ret i8 %26
}

define internal void @"kit_rules::hero::surfaces::launch::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 38), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 38), align 1
  %2 = sub i16 0, %1
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %2)
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %4 = and i8 %3, 3
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %7, label %6
6:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1
  br label %7
7:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 158), align 1, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %11
10:
  call void @kit_on_spring()
  br label %11
11:
  ret void
}

define internal i8 @"kit_rules::hero::surfaces::meaning_of_floor::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %2 = lshr i8 %1, 1
  %3 = call i8 @"kit_rules::hero::surfaces::floor_at::<rules::Z80>"(i8 %2)
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %10
5:
  %6 = call i8 @"kit_rules::hero::surfaces::floor_at::<rules::Z80>"(i8 0)
  %7 = add i8 %1, -1
  %8 = call i8 @"kit_rules::hero::surfaces::floor_at::<rules::Z80>"(i8 %7)
  %9 = or i8 %8, %6
  br label %10
10:
  %11 = phi i8 [ %9, %5 ], [ %3, %0 ]
  ret i8 %11
}

define internal void @"kit_rules::hero::surfaces::ride_belt::<rules::Z80>"(i8 %0) #5 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 221), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 37), align 1
  %4 = zext i8 %3 to i16
  %5 = add i16 %2, %4
  %6 = trunc i16 %5 to i8
  %7 = lshr i16 %5, 8
  %8 = trunc nuw i16 %7 to i8
  store i8 %6, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 37), align 1
  %9 = and i8 %0, 1
  %10 = icmp eq i8 %9, 0
  %11 = sub i8 0, %8
  %12 = select i1 %10, i8 %8, i8 %11
  %13 = and i8 %0, 2
  %14 = icmp eq i8 %13, 0
  %15 = load i8, ptr @"kit_settings", align 1
  %16 = trunc nuw i8 %15 to i1
  %17 = select i1 %14, i1 true, i1 %16
  br i1 %17, label %18, label %21
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  %20 = add i8 %19, %12
  store i8 %20, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  br label %24
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %23 = add i8 %22, %12
  store i8 %23, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  br label %24
24:
  ret void
}

define internal void @"kit_rules::hero::topdown::animate::<0, 6, 7, rules::Z80>"() #8 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %1, label %2 [
    i8 8, label %3
    i8 4, label %4
  ]
2:
  call void @"kit_rules::hero::topdown::play::<0, rules::Z80>"()
  br label %5
3:
  call void @"kit_rules::hero::topdown::play::<6, rules::Z80>"()
  br label %5
4:
  call void @"kit_rules::hero::topdown::play::<7, rules::Z80>"()
  br label %5
5:
  ret void
}

define internal void @"kit_rules::hero::topdown::animate::<1, 8, 9, rules::Z80>"() #8 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %1, label %2 [
    i8 8, label %3
    i8 4, label %4
  ]
2:
  call void @"kit_rules::hero::topdown::play::<1, rules::Z80>"()
  br label %5
3:
  call void @"kit_rules::hero::topdown::play::<8, rules::Z80>"()
  br label %5
4:
  call void @"kit_rules::hero::topdown::play::<9, rules::Z80>"()
  br label %5
5:
  ret void
}

define internal i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %3 = and i8 %2, 2
  %4 = icmp eq i8 %3, 0
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %4, label %7, label %12
7:
  br i1 %6, label %10, label %8
8:
  %9 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %0)
  br label %17
10:
  %11 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %0)
  br label %17
12:
  br i1 %6, label %15, label %13
13:
  %14 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %0)
  br label %17
15:
  %16 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %0)
  br label %17
17:
  %18 = phi i8 [ %9, %8 ], [ %11, %10 ], [ %16, %15 ], [ %14, %13 ]
  ret i8 %18
}

define internal i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %3 = and i8 %2, 8
  %4 = icmp eq i8 %3, 0
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %4, label %7, label %12
7:
  br i1 %6, label %10, label %8
8:
  %9 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %0)
  br label %17
10:
  %11 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %0)
  br label %17
12:
  br i1 %6, label %15, label %13
13:
  %14 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %0)
  br label %17
15:
  %16 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %0)
  br label %17
17:
  %18 = phi i8 [ %9, %8 ], [ %11, %10 ], [ %16, %15 ], [ %14, %13 ]
  ret i8 %18
}

define internal void @"kit_rules::hero::topdown::play::<0, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::topdown::play::<1, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 31), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::topdown::play::<6, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 41), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::topdown::play::<7, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::topdown::play::<8, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 45), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::topdown::play::<9, rules::Z80>"() #8 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 47), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1)
  ret void
}

define internal void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 22), align 1
  %3 = call i8 @llvm.uadd.sat.i8(i8 %2, i8 2)
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  store i8 %0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 17), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %5 = and i8 %4, 16
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %7, label %8
7:
  ret void
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %10 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %18, label %12
12:
  %13 = and i8 %0, 12
  %14 = icmp eq i8 %13, 0
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %16 = and i8 %15, 7
  %17 = shl nsw i8 -1, %16
  br i1 %14, label %33, label %45
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %20 = add i8 %19, -1
  %21 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %22 = zext i8 %20 to i16
  %23 = add i16 %21, %22
  %24 = trunc i16 %23 to i8
  %25 = lshr i16 %23, 8
  %26 = trunc nuw i16 %25 to i8
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %28 = and i8 %27, 7
  %29 = shl nsw i8 -1, %28
  %30 = and i8 %29, %24
  %31 = or i8 %30, %26
  %32 = call i8 @llvm.fshr.i8(i8 %31, i8 %31, i8 %27)
  br label %57
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %35 = lshr i8 %34, 1
  %36 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %37 = zext nneg i8 %35 to i16
  %38 = add i16 %36, %37
  %39 = trunc i16 %38 to i8
  %40 = lshr i16 %38, 8
  %41 = trunc nuw i16 %40 to i8
  %42 = and i8 %17, %39
  %43 = or i8 %42, %41
  %44 = call i8 @llvm.fshr.i8(i8 %43, i8 %43, i8 %15)
  br label %57
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %47 = lshr i8 %46, 1
  %48 = load i16, ptr @"kit_state", align 1
  %49 = zext nneg i8 %47 to i16
  %50 = add i16 %48, %49
  %51 = trunc i16 %50 to i8
  %52 = lshr i16 %50, 8
  %53 = trunc nuw i16 %52 to i8
  %54 = and i8 %17, %51
  %55 = or i8 %54, %53
  %56 = call i8 @llvm.fshr.i8(i8 %55, i8 %55, i8 %15)
  br label %57
57:
  %58 = phi i8 [ %32, %18 ], [ %44, %33 ], [ %9, %45 ]
  %59 = phi i8 [ %9, %18 ], [ %9, %33 ], [ %56, %45 ]
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %61 = icmp eq i8 %60, 0
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %63 = icmp eq i8 %62, %0
  %64 = select i1 %61, i1 %63, i1 false
  br i1 %64, label %65, label %81
65:
  %66 = call i8 @kit_meaning(i8 %59, i8 %58)
  %67 = and i8 %66, 7
  %68 = icmp eq i8 %67, 3
  br i1 %68, label %69, label %81
69:
  %70 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 183), align 1
  %71 = icmp ne i16 %70, 0
  %72 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %73 = icmp eq i16 %72, 0
  %74 = select i1 %71, i1 %73, i1 false
  br i1 %74, label %75, label %76
75:
  store i16 %70, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %76
76:
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 18), align 1
  %78 = add i8 %77, 1
  store i8 %78, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 18), align 1
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 229), align 1
  %80 = icmp ult i8 %78, %79
  br i1 %80, label %7, label %82
81:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 18), align 1
  br label %7
82:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 18), align 1
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %84 = icmp eq i8 %83, 0
  br i1 %84, label %85, label %7
85:
  call void @"kit_rules::hero::walls::strike::<rules::Z80>"(i8 %59, i8 %58, i8 16)
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %87 = icmp eq i8 %86, 0
  br i1 %87, label %7, label %88
88:
  %89 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 230), align 1
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 232), align 1
  call void @"kit_rules::hero::gliding::shove::<rules::Z80>"(i8 %0, i16 %89, i8 %90)
  br label %7
}

define internal void @"kit_rules::hero::walls::strike::<rules::Z80>"(i8 %0, i8 %1, i8 %2) #0 {
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 33), align 1
  call void @kit_far_act(i8 %0, i8 %1)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 33), align 1
  ret void
}

define internal void @"kit_rules::hero::walls::strike_all::<rules::Z80>"(i8 %0, i8 %1, i8 %2, i8 %3, i8 %4) #0 {
  br label %6
6:
  %7 = phi i8 [ %22, %21 ], [ %1, %5 ]
  br label %8
8:
  %9 = phi i8 [ %19, %18 ], [ %0, %6 ]
  %10 = call i8 @kit_meaning(i8 %9, i8 %7)
  %11 = and i8 %10, 7
  %12 = icmp eq i8 %11, 3
  br i1 %12, label %13, label %14
13:
  call void @"kit_rules::hero::walls::strike::<rules::Z80>"(i8 %9, i8 %7, i8 %4)
  br label %14
14:
  %15 = icmp eq i8 %9, %2
  br i1 %15, label %16, label %18
16:
  %17 = icmp eq i8 %7, %3
  br i1 %17, label %20, label %21
18:
  %19 = add i8 %9, 1
  br label %8
20:
  ret void
21:
  %22 = add i8 %7, 1
  br label %6
}

define internal i1 @"kit_rules::hero::weapons::go_on_with_swing::<rules::Z80>"() #5 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %9, label %3
3:
  %4 = add i8 %1, -1
  store i8 %4, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %5 = icmp eq i8 %4, 0
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 23), align 1
  %7 = trunc nuw i8 %6 to i1
  %8 = select i1 %5, i1 true, i1 %7
  br i1 %8, label %9, label %10
9:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 22), align 1
  br label %10
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 21), align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %16, label %13
13:
  %14 = add i8 %11, -1
  store i8 %14, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 21), align 1
  %15 = icmp eq i8 %14, 0
  br label %16
16:
  %17 = phi i1 [ true, %10 ], [ %15, %13 ]
  ret i1 %17
}

define internal i8 @"kit_rules::hero::weapons::line_of_blade::<false, rules::Z80>"(i8 %0) #3 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 26), align 1
  %3 = zext i8 %0 to i16
  %4 = add i16 %2, %3
  %5 = load i8, ptr @"map_last", align 1
  %6 = zext i8 %5 to i16
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %8 = and i8 %7, 15
  %9 = zext nneg i8 %8 to i16
  %10 = shl i16 %6, %9
  %11 = icmp ugt i16 %4, %10
  br i1 %11, label %12, label %14
12:
  %13 = call i16 @"kit_rules::grid::outside"(i16 %4, i16 %10)
  br label %14
14:
  %15 = phi i16 [ %13, %12 ], [ %4, %1 ]
  %16 = trunc i16 %15 to i8
  %17 = lshr i16 %15, 8
  %18 = trunc nuw i16 %17 to i8
  %19 = and i8 %7, 7
  %20 = shl nsw i8 -1, %19
  %21 = and i8 %20, %16
  %22 = or i8 %21, %18
  %23 = call i8 @llvm.fshr.i8(i8 %22, i8 %22, i8 %7)
  ret i8 %23
}

define internal i8 @"kit_rules::hero::weapons::line_of_blade::<true, rules::Z80>"(i8 %0) #3 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 28), align 1
  %3 = zext i8 %0 to i16
  %4 = add i16 %2, %3
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %6 = zext i8 %5 to i16
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %8 = and i8 %7, 15
  %9 = zext nneg i8 %8 to i16
  %10 = shl i16 %6, %9
  %11 = icmp ugt i16 %4, %10
  br i1 %11, label %12, label %14
12:
  %13 = call i16 @"kit_rules::grid::outside"(i16 %4, i16 %10)
  br label %14
14:
  %15 = phi i16 [ %13, %12 ], [ %4, %1 ]
  %16 = trunc i16 %15 to i8
  %17 = lshr i16 %15, 8
  %18 = trunc nuw i16 %17 to i8
  %19 = and i8 %7, 7
  %20 = shl nsw i8 -1, %19
  %21 = and i8 %20, %16
  %22 = or i8 %21, %18
  %23 = call i8 @llvm.fshr.i8(i8 %22, i8 %22, i8 %7)
  ret i8 %23
}

define internal void @"kit_rules::hero::weapons::place_blade::<rules::Z80>"() #0 {
  %1 = alloca [2 x i8], align 2
  %2 = alloca [4 x i8], align 2
  %3 = alloca [4 x i8], align 2
  %4 = alloca [2 x i8], align 2
  %5 = alloca [4 x i8], align 2
  %6 = alloca [2 x i8], align 2
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %9 = zext i8 %8 to i16
  %10 = shl nuw i16 %9, 8
  %11 = zext i8 %7 to i16
  %12 = or disjoint i16 %10, %11
  store i16 %12, ptr %6, align 2
  br label %13
13:
  %14 = phi ptr [ %6, %0 ], [ %18, %17 ]
  %15 = phi i16 [ 0, %0 ], [ %22, %17 ]
  %16 = icmp samesign ult i16 %15, 2
  br i1 %16, label %17, label %23
17:
  %18 = getelementptr nuw i8, ptr %14, i16 1
  %19 = load i8, ptr %14, align 1
  %20 = zext i8 %19 to i16
  %21 = getelementptr nuw i16, ptr %5, i16 %15
  store i16 %20, ptr %21, align 2
  %22 = add nuw nsw i16 %15, 1
  br label %13
23:
  %24 = load i32, ptr %5, align 2
  %25 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 209), align 1
  store i16 %25, ptr %4, align 2
  br label %26
26:
  %27 = phi ptr [ %4, %23 ], [ %31, %30 ]
  %28 = phi i16 [ 0, %23 ], [ %35, %30 ]
  %29 = icmp samesign ult i16 %28, 2
  br i1 %29, label %30, label %36
30:
  %31 = getelementptr nuw i8, ptr %27, i16 1
  %32 = load i8, ptr %27, align 1
  %33 = zext i8 %32 to i16
  %34 = getelementptr nuw i16, ptr %3, i16 %28
  store i16 %33, ptr %34, align 2
  %35 = add nuw nsw i16 %28, 1
  br label %26
36:
  %37 = trunc i16 %25 to i8
  %38 = lshr i16 %25, 8
  %39 = trunc nuw i16 %38 to i8
  %40 = trunc i32 %24 to i16
  %41 = lshr i32 %24, 16
  %42 = trunc nuw i32 %41 to i16
  %43 = load i32, ptr %3, align 2
  %44 = trunc i32 %43 to i16
  %45 = lshr i32 %43, 16
  %46 = trunc nuw i32 %45 to i16
  %47 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %51, label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %50, label %51 [
    i8 8, label %55
    i8 4, label %59
  ]
51:
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %53 = and i8 %52, 2
  %54 = icmp eq i8 %53, 0
  br i1 %54, label %92, label %95
55:
  %56 = sub i16 %40, %44
  %57 = ashr i16 %56, 1
  %58 = sub i16 0, %46
  br label %62
59:
  %60 = sub i16 %40, %44
  %61 = ashr i16 %60, 1
  br label %62
62:
  %63 = phi i16 [ %40, %92 ], [ %96, %95 ], [ %57, %55 ], [ %61, %59 ]
  %64 = phi i16 [ %94, %92 ], [ %98, %95 ], [ %58, %55 ], [ %42, %59 ]
  %65 = load i16, ptr @"kit_state", align 1
  %66 = add i16 %65, %63
  %67 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %68 = add i16 %67, %64
  %69 = zext i16 %68 to i32
  %70 = shl nuw i32 %69, 16
  %71 = zext i16 %66 to i32
  %72 = or disjoint i32 %70, %71
  store i32 %72, ptr %2, align 2
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 217), align 1
  %74 = and i8 %73, 15
  %75 = zext nneg i8 %74 to i16
  br label %76
76:
  %77 = phi ptr [ %2, %62 ], [ %81, %80 ]
  %78 = phi i16 [ 0, %62 ], [ %86, %80 ]
  %79 = icmp samesign ult i16 %78, 2
  br i1 %79, label %80, label %87
80:
  %81 = getelementptr nuw i8, ptr %77, i16 2
  %82 = load i16, ptr %77, align 2
  %83 = lshr i16 %82, %75
  %84 = trunc i16 %83 to i8
  %85 = getelementptr nuw i8, ptr %1, i16 %78
  store i8 %84, ptr %85, align 1
  %86 = add nuw nsw i16 %78, 1
  br label %76
87:
  %88 = load i16, ptr %1, align 2
  store i16 %66, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 26), align 1
  store i16 %68, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 28), align 1
  store i16 %88, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 24), align 1
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %90 = and i8 %89, 1
  %91 = icmp eq i8 %90, 0
  br i1 %91, label %99, label %100
92:
  %93 = sub i16 %42, %46
  %94 = ashr i16 %93, 1
  br label %62
95:
  %96 = sub i16 0, %44
  %97 = sub i16 %42, %46
  %98 = ashr i16 %97, 1
  br label %62
99:
  ret void
100:
  %101 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %102 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 207), align 1
  %103 = icmp eq i8 %101, %102
  br i1 %103, label %104, label %99
104:
  %105 = call i8 @"kit_rules::hero::weapons::line_of_blade::<false, rules::Z80>"(i8 0)
  %106 = call i8 @"kit_rules::hero::weapons::line_of_blade::<true, rules::Z80>"(i8 0)
  %107 = add i8 %37, -1
  %108 = call i8 @"kit_rules::hero::weapons::line_of_blade::<false, rules::Z80>"(i8 %107)
  %109 = add i8 %39, -1
  %110 = call i8 @"kit_rules::hero::weapons::line_of_blade::<true, rules::Z80>"(i8 %109)
  call void @"kit_rules::hero::walls::strike_all::<rules::Z80>"(i8 %105, i8 %106, i8 %108, i8 %110, i8 1)
  br label %99
}

define internal void @"kit_rules::hero::weapons::start_swing::<rules::Z80>"() #0 {
  %1 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %4 = icmp eq i8 %3, 2
  %5 = select i1 %2, i1 %4, i1 false
  br i1 %5, label %12, label %6
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 207), align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 208), align 1
  store i8 %7, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  store i8 %8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 21), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 22), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 23), align 1
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 154), align 1, !range !{i8 0, i8 2}
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  call void @kit_on_attack()
  br label %12
12:
  ret void
}

define internal void @"kit_rules::hero::weapons::take_up_next::<rules::Z80>"() #5 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 1), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %3 = and i8 %2, %1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  %5 = mul i8 %4, -2
  %6 = and i8 %5, %3
  %7 = icmp eq i8 %6, 0
  %8 = select i1 %7, i8 %3, i8 %6
  %9 = sub i8 0, %8
  %10 = and i8 %8, %9
  store i8 %10, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  ret void
}

define internal void @"kit_rules::play::do_chore::<rules::Z80>"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %2 = and i16 %1, 576
  %3 = icmp eq i16 %2, 0
  br i1 %3, label %76, label %4
4:
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %6 = and i8 %5, 64
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %78, label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %11, label %16
11:
  %12 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %13 = inttoptr i16 %12 to ptr
  %14 = load i8, ptr %13, align 1
  store i8 %14, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %15 = add i16 %12, 1
  store i16 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  br label %16
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %18 = inttoptr i16 %17 to ptr
  %19 = load i8, ptr %18, align 1
  %20 = add i16 %17, 1
  %21 = inttoptr i16 %20 to ptr
  %22 = load i8, ptr %21, align 1
  %23 = call i32 @get_tile(i8 %19, i8 %22)
  %24 = lshr i32 %23, 16
  %25 = trunc i32 %24 to i8
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %67, label %27
27:
  %28 = add i8 %25, -1
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %30 = trunc nuw i8 %29 to i1
  %31 = select i1 %30, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %32 = zext i8 %28 to i16
  %33 = mul nuw nsw i16 %32, 7
  %34 = add i16 %31, %33
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  %36 = icmp eq i8 %35, -1
  %37 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  br i1 %36, label %38, label %45
38:
  %39 = and i16 %37, 512
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %67, label %41
41:
  %42 = inttoptr i16 %34 to ptr
  %43 = load i8, ptr %42, align 1
  %44 = icmp eq i8 %43, 9
  br i1 %44, label %57, label %67
45:
  %46 = and i16 %37, 64
  %47 = icmp eq i16 %46, 0
  br i1 %47, label %67, label %48
48:
  %49 = inttoptr i16 %34 to ptr
  %50 = load i8, ptr %49, align 1
  %51 = icmp eq i8 %50, 6
  br i1 %51, label %52, label %67
52:
  %53 = add i16 %34, 1
  %54 = inttoptr i16 %53 to ptr
  %55 = load i8, ptr %54, align 1
  %56 = icmp eq i8 %55, %35
  br i1 %56, label %57, label %67
57:
  %58 = add i16 %34, 2
  %59 = inttoptr i16 %58 to ptr
  %60 = load i8, ptr %59, align 1
  %61 = and i8 %60, 2
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %65, label %63
63:
  %64 = call i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %19, i8 %22)
  br i1 %64, label %76, label %65
65:
  %66 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %34, i8 %19, i8 %22)
  br label %67
67:
  %68 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %69 = add i16 %68, 2
  store i16 %69, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %70 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %71 = add i8 %70, -1
  store i8 %71, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %72 = icmp eq i8 %71, 0
  br i1 %72, label %73, label %88
73:
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %75 = and i8 %74, -65
  store i8 %75, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %88
76:
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %78
78:
  %79 = phi i8 [ %77, %76 ], [ %5, %4 ]
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %81 = and i8 %79, 63
  %82 = and i8 %81, %80
  %83 = icmp eq i8 %82, 0
  br i1 %83, label %89, label %84
84:
  %85 = sub nsw i8 0, %82
  %86 = and i8 %82, %85
  %87 = xor i8 %86, %79
  store i8 %87, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 %86)
  br label %88
88:
  ret void
89:
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %91 = icmp eq i8 %90, 0
  %92 = icmp sgt i8 %79, -1
  %93 = or i1 %91, %92
  br i1 %93, label %88, label %94
94:
  %95 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  %96 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %97 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %98 = icmp eq i16 %96, %97
  br i1 %98, label %99, label %101
99:
  store i16 %95, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 %95, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %100 = icmp eq i16 %95, 0
  br i1 %100, label %103, label %106
101:
  %102 = icmp eq i16 %95, %97
  br i1 %102, label %106, label %105
103:
  %104 = and i8 %79, 127
  store i8 %104, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %88
105:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %88
106:
  %107 = phi i16 [ %96, %101 ], [ %95, %99 ]
  %108 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 112), align 1
  br label %109
109:
  %110 = phi i16 [ %107, %106 ], [ %122, %117 ]
  %111 = phi i8 [ %108, %106 ], [ %123, %117 ]
  %112 = icmp eq i8 %111, 0
  br i1 %112, label %88, label %113
113:
  %114 = inttoptr i16 %110 to ptr
  %115 = load i8, ptr %114, align 1
  %116 = icmp eq i8 %115, -1
  br i1 %116, label %88, label %117
117:
  %118 = add i16 %110, 2
  %119 = inttoptr i16 %118 to ptr
  %120 = load i8, ptr %119, align 1
  call void @"kit_rules::text::signs::put::<rules::Z80>"(i16 %110, i8 %120)
  %121 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %122 = add i16 %121, 3
  store i16 %122, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %123 = add i8 %111, -1
  br label %109
}

define internal void @"kit_rules::play::show::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %1, i16 %2)
  call void @kit_run_objects()
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1, !range !{i8 0, i8 2}
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %6
5:
  call void @kit_on_picture()
  br label %6
6:
  call void @show_picture()
  %7 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %8 = and i16 %7, 10240
  %9 = icmp eq i16 %8, 0
  br i1 %9, label %10, label %17
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %12 = and i8 %11, 16
  %13 = icmp ne i8 %12, 0
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1
  %15 = trunc nuw i8 %14 to i1
  %16 = select i1 %13, i1 %15, i1 false
  br i1 %16, label %20, label %21
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1, !range !{i8 0, i8 2}
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %21
20:
  call void @kit_far_tend_tiles()
  br label %21
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %25, label %24
24:
  call void @kit_far_do_chore()
  br label %25
25:
  ret void
}

define internal void @"kit_rules::play::until_stopped::<rules::Z80>"() #1 {
  br label %1
1:
  %2 = call i8 @read_input()
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  %4 = xor i8 %3, -1
  %5 = and i8 %2, %4
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %15
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 150), align 1, !range !{i8 0, i8 2}
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  call void @kit_on_controls()
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %14 = icmp eq i8 %13, 1
  br i1 %14, label %19, label %1309
15:
  %16 = phi i8 [ %27, %19 ], [ %5, %1 ]
  %17 = and i8 %16, 32
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %28, label %40
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 48), align 1
  %22 = xor i8 %21, -1
  %23 = and i8 %20, %22
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 49), align 1
  %25 = or i8 %23, %24
  store i8 %25, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %27 = and i8 %26, %22
  store i8 %27, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br label %15
28:
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1, !range !{i8 0, i8 2}
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %41
31:
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 103), align 1
  %33 = icmp eq i16 %32, 0
  br i1 %33, label %34, label %37
34:
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  %36 = lshr i8 %35, 1
  store i8 %36, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  br label %41
37:
  call void @kit_far_travel()
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %39 = icmp eq i8 %38, 1
  br i1 %39, label %41, label %1309
40:
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %1309
41:
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 123), align 1, !range !{i8 0, i8 2}
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45
44:
  call void @kit_talk()
  br label %45
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %47 = and i8 %46, 64
  %48 = icmp ne i8 %47, 0
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 62), align 1
  %50 = trunc nuw i8 %49 to i1
  %51 = select i1 %48, i1 %50, i1 false
  br i1 %51, label %1279, label %52
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %54 = icmp eq i8 %53, 0
  br i1 %54, label %57, label %55
55:
  %56 = add i8 %53, -1
  store i8 %56, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %57
57:
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %59 = trunc nuw i8 %58 to i1
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 46), align 1
  %61 = icmp ne i8 %60, 0
  %62 = select i1 %59, i1 %61, i1 false
  br i1 %62, label %66, label %63
63:
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1, !range !{i8 0, i8 2}
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %67, label %70
66:
  call void @"kit_rules::hero::find_footing::<rules::Z80>"()
  br label %63
67:
  %68 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %69 = trunc i16 %68 to i8
  store i8 %69, ptr getelementptr nuw (i8, ptr @"kit_state", i16 74), align 1
  br label %70
70:
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 187), align 1, !range !{i8 0, i8 2}
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %74
73:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %74
74:
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %76 = and i8 %75, 1
  %77 = icmp eq i8 %76, 0
  br i1 %77, label %78, label %86
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %80 = and i8 %79, 4
  %81 = icmp eq i8 %80, 0
  br i1 %81, label %82, label %97
82:
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %84 = and i8 %83, 16
  %85 = icmp eq i8 %84, 0
  br i1 %85, label %89, label %97
86:
  %87 = load i16, ptr @"kit_state", align 1
  %88 = trunc i16 %87 to i8
  store i8 %88, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 41), align 1
  br label %78
89:
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 205), align 1
  %91 = icmp ne i8 %90, 0
  %92 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 166), align 1
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %94 = and i8 %93, %92
  %95 = icmp ne i8 %94, 0
  %96 = select i1 %91, i1 true, i1 %95
  br i1 %96, label %112, label %108
97:
  %98 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  %99 = icmp eq i8 %98, 0
  br i1 %99, label %103, label %100
100:
  %101 = add i8 %98, -1
  store i8 %101, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  %102 = icmp eq i8 %101, 0
  br i1 %102, label %103, label %89
103:
  %104 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %105 = and i8 %104, 16
  %106 = icmp eq i8 %105, 0
  br i1 %106, label %89, label %107
107:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 18), align 1
  br label %89
108:
  %109 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %110 = and i8 %109, 2
  %111 = icmp eq i8 %110, 0
  br i1 %111, label %140, label %144
112:
  br i1 %91, label %118, label %113
113:
  %114 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 1), align 1
  %115 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  %116 = and i8 %115, %114
  %117 = icmp eq i8 %116, 0
  br i1 %117, label %139, label %108
118:
  %119 = and i8 %90, 80
  %120 = icmp eq i8 %119, 0
  %121 = select i1 %120, i8 %90, i8 %119
  %122 = call i8 @llvm.ctpop.i8(i8 %90)
  %123 = icmp samesign ult i8 %122, 2
  br i1 %123, label %124, label %128
124:
  %125 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %126 = and i8 %125, %121
  %127 = icmp eq i8 %126, 0
  br i1 %127, label %113, label %139
128:
  %129 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %130 = and i8 %129, %90
  %131 = icmp eq i8 %130, %90
  br i1 %131, label %132, label %113
132:
  %133 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %134 = and i8 %133, %121
  %135 = icmp eq i8 %134, 0
  %136 = xor i8 %121, -1
  %137 = and i8 %129, %136
  store i8 %137, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %138 = and i8 %133, %136
  store i8 %138, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br i1 %135, label %113, label %139
139:
  call void @"kit_rules::hero::weapons::take_up_next::<rules::Z80>"()
  br label %108
140:
  %141 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %142 = and i8 %141, 1
  %143 = icmp eq i8 %142, 0
  br i1 %143, label %186, label %190
144:
  %145 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 13), align 1
  %146 = icmp eq i8 %145, 0
  br i1 %146, label %150, label %147
147:
  %148 = add i8 %145, -1
  store i8 %148, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 13), align 1
  %149 = icmp eq i8 %148, 0
  br label %150
150:
  %151 = phi i1 [ true, %144 ], [ %149, %147 ]
  %152 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %153 = and i8 %152, 2
  %154 = icmp eq i8 %153, 0
  %155 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %156 = load i8, ptr @"kit_moves", align 1
  %157 = select i1 %154, i8 %155, i8 %156
  %158 = and i8 %157, 2
  %159 = icmp eq i8 %158, 0
  br i1 %159, label %140, label %160
160:
  %161 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 191), align 1
  %162 = and i8 %161, 80
  %163 = icmp eq i8 %162, 0
  %164 = select i1 %163, i8 %161, i8 %162
  %165 = call i8 @llvm.ctpop.i8(i8 %161)
  %166 = icmp samesign ult i8 %165, 2
  br i1 %166, label %167, label %169
167:
  %168 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br label %178
169:
  %170 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %171 = and i8 %170, %161
  %172 = icmp eq i8 %171, %161
  br i1 %172, label %173, label %140
173:
  %174 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %175 = xor i8 %164, -1
  %176 = and i8 %170, %175
  store i8 %176, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %177 = and i8 %174, %175
  store i8 %177, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br label %178
178:
  %179 = phi i8 [ %168, %167 ], [ %174, %173 ]
  %180 = and i8 %179, %164
  %181 = icmp ne i8 %180, 0
  %182 = and i1 %151, %181
  br i1 %182, label %183, label %140
183:
  call void @"kit_rules::hero::gliding::dash::<rules::Z80>"()
  br label %140
184:
  %185 = phi i16 [ %261, %260 ], [ %255, %254 ], [ %267, %266 ]
  store i16 %185, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %186
186:
  %187 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %188 = and i8 %187, 8
  %189 = icmp eq i8 %188, 0
  br i1 %189, label %312, label %272
190:
  %191 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 21), align 1
  %192 = icmp eq i8 %191, 0
  br i1 %192, label %195, label %193
193:
  %194 = call i1 @"kit_rules::hero::weapons::go_on_with_swing::<rules::Z80>"()
  br label %195
195:
  %196 = phi i1 [ %194, %193 ], [ true, %190 ]
  %197 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 205), align 1
  %198 = icmp eq i8 %197, 0
  %199 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 166), align 1
  %200 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %201 = and i8 %200, %199
  %202 = icmp eq i8 %201, 0
  %203 = select i1 %198, i1 %202, i1 false
  %204 = and i8 %200, 1
  %205 = icmp eq i8 %204, 0
  %206 = select i1 %203, i1 true, i1 %205
  br i1 %206, label %207, label %215
207:
  %208 = and i8 %199, 1
  %209 = icmp eq i8 %208, 0
  %210 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 164), align 1
  %211 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 1), align 1
  %212 = select i1 %209, i8 %210, i8 %211
  %213 = and i8 %212, 1
  %214 = icmp eq i8 %213, 0
  br i1 %214, label %218, label %225
215:
  %216 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  %217 = icmp eq i8 %216, 1
  br i1 %217, label %225, label %218
218:
  %219 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %220 = and i8 %219, 1
  %221 = icmp ne i8 %220, 0
  %222 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %223 = icmp ne i8 %222, 0
  %224 = select i1 %221, i1 %223, i1 false
  br i1 %224, label %249, label %186
225:
  %226 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 206), align 1
  %227 = and i8 %226, 80
  %228 = icmp eq i8 %227, 0
  %229 = select i1 %228, i8 %226, i8 %227
  %230 = call i8 @llvm.ctpop.i8(i8 %226)
  %231 = icmp samesign ult i8 %230, 2
  br i1 %231, label %232, label %234
232:
  %233 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br label %243
234:
  %235 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %236 = and i8 %235, %226
  %237 = icmp eq i8 %236, %226
  br i1 %237, label %238, label %218
238:
  %239 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %240 = xor i8 %229, -1
  %241 = and i8 %235, %240
  store i8 %241, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %242 = and i8 %239, %240
  store i8 %242, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  br label %243
243:
  %244 = phi i8 [ %233, %232 ], [ %239, %238 ]
  %245 = and i8 %244, %229
  %246 = icmp ne i8 %245, 0
  %247 = and i1 %196, %246
  br i1 %247, label %248, label %218
248:
  call void @"kit_rules::hero::weapons::start_swing::<rules::Z80>"()
  br label %218
249:
  %250 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %251 = trunc nuw i8 %250 to i1
  br i1 %251, label %254, label %252
252:
  %253 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %253, label %254 [
    i8 8, label %260
    i8 4, label %266
  ]
254:
  %255 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 167), align 1
  %256 = icmp ne i16 %255, 0
  %257 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %258 = icmp eq i16 %257, 0
  %259 = select i1 %256, i1 %258, i1 false
  br i1 %259, label %184, label %186
260:
  %261 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 169), align 1
  %262 = icmp ne i16 %261, 0
  %263 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %264 = icmp eq i16 %263, 0
  %265 = select i1 %262, i1 %264, i1 false
  br i1 %265, label %184, label %186
266:
  %267 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 171), align 1
  %268 = icmp ne i16 %267, 0
  %269 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %270 = icmp eq i16 %269, 0
  %271 = select i1 %268, i1 %270, i1 false
  br i1 %271, label %184, label %186
272:
  %273 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %274 = add nsw i8 %273, -1
  %275 = icmp ult i8 %274, 2
  br i1 %275, label %291, label %276
276:
  %277 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %278 = and i8 %277, 4
  %279 = icmp eq i8 %278, 0
  br i1 %279, label %291, label %280
280:
  %281 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %282 = and i8 %281, 8
  %283 = icmp eq i8 %282, 0
  %284 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %285 = load i8, ptr @"kit_moves", align 1
  %286 = select i1 %283, i8 %284, i8 %285
  %287 = and i8 %286, 8
  %288 = icmp eq i8 %287, 0
  br i1 %288, label %291, label %289
289:
  %290 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 200), align 1
  store i8 %290, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  br label %294
291:
  %292 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %293 = icmp eq i8 %292, 0
  br i1 %293, label %312, label %300
294:
  %295 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %296 = and i8 %295, 3
  %297 = icmp eq i8 %296, 0
  %298 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %299 = icmp eq i16 %298, 0
  br i1 %297, label %302, label %306
300:
  %301 = call i1 @"kit_rules::hero::crouching::stand_up::<rules::Z80>"()
  br i1 %301, label %312, label %294
302:
  %303 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 175), align 1
  %304 = icmp ne i16 %303, 0
  %305 = select i1 %304, i1 %299, i1 false
  br i1 %305, label %310, label %312
306:
  %307 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 177), align 1
  %308 = icmp ne i16 %307, 0
  %309 = select i1 %308, i1 %299, i1 false
  br i1 %309, label %310, label %312
310:
  %311 = phi i16 [ %303, %302 ], [ %307, %306 ]
  store i16 %311, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %312
312:
  %313 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %314 = trunc nuw i8 %313 to i1
  %315 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  br i1 %314, label %319, label %316
316:
  %317 = and i8 %315, 14
  %318 = icmp eq i8 %317, 0
  br i1 %318, label %534, label %322
319:
  %320 = and i8 %315, 2
  %321 = icmp eq i8 %320, 0
  br i1 %321, label %416, label %420
322:
  %323 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %324 = lshr i8 %323, 1
  %325 = load i16, ptr @"kit_state", align 1
  %326 = zext nneg i8 %324 to i16
  %327 = add i16 %325, %326
  %328 = trunc i16 %327 to i8
  %329 = lshr i16 %327, 8
  %330 = trunc nuw i16 %329 to i8
  %331 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %332 = and i8 %331, 7
  %333 = shl nsw i8 -1, %332
  %334 = and i8 %333, %328
  %335 = or i8 %334, %330
  %336 = call i8 @llvm.fshr.i8(i8 %335, i8 %335, i8 %331)
  %337 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %338 = lshr i8 %337, 1
  %339 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %340 = zext nneg i8 %338 to i16
  %341 = add i16 %339, %340
  %342 = trunc i16 %341 to i8
  %343 = lshr i16 %341, 8
  %344 = trunc nuw i16 %343 to i8
  %345 = and i8 %333, %342
  %346 = or i8 %345, %344
  %347 = call i8 @llvm.fshr.i8(i8 %346, i8 %346, i8 %331)
  %348 = call i8 @kit_meaning(i8 %336, i8 %347)
  %349 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %350 = and i8 %349, 2
  %351 = icmp eq i8 %350, 0
  br i1 %351, label %395, label %352
352:
  %353 = icmp sgt i8 %348, -1
  br i1 %353, label %354, label %366
354:
  %355 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1, !range !{i8 0, i8 2}
  %356 = trunc nuw i8 %355 to i1
  %357 = and i8 %348, 7
  %358 = icmp eq i8 %357, 2
  %359 = zext i1 %358 to i8
  store i8 %359, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %360 = xor i1 %356, true
  %361 = select i1 %358, i1 %360, i1 false
  %362 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 159), align 1
  %363 = trunc nuw i8 %362 to i1
  %364 = select i1 %361, i1 %363, i1 false
  br i1 %364, label %365, label %366
365:
  call void @kit_on_splash()
  br label %366
366:
  %367 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %368 = and i8 %367, 2
  %369 = icmp ne i8 %368, 0
  %370 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %371 = trunc nuw i8 %370 to i1
  %372 = select i1 %369, i1 %371, i1 false
  br i1 %372, label %373, label %395
373:
  %374 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %375 = and i8 %374, 16
  %376 = icmp eq i8 %375, 0
  %377 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %378 = load i8, ptr @"kit_moves", align 1
  %379 = select i1 %376, i8 %377, i8 %378
  %380 = and i8 %379, 16
  %381 = icmp eq i8 %380, 0
  br i1 %381, label %395, label %382
382:
  %383 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %384 = icmp ne i8 %383, 1
  %385 = load i8, ptr @"kit_settings", align 1
  %386 = trunc nuw i8 %385 to i1
  %387 = select i1 %384, i1 %386, i1 false
  br i1 %387, label %395, label %388
388:
  %389 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 179), align 1
  %390 = icmp ne i16 %389, 0
  %391 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %392 = icmp eq i16 %391, 0
  %393 = select i1 %390, i1 %392, i1 false
  br i1 %393, label %394, label %395
394:
  store i16 %389, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %395
395:
  %396 = phi i8 [ %367, %382 ], [ %367, %366 ], [ %367, %394 ], [ %367, %388 ], [ %367, %373 ], [ %349, %322 ]
  %397 = and i8 %348, 7
  %398 = and i8 %396, 4
  %399 = icmp eq i8 %398, 0
  br i1 %399, label %400, label %406
400:
  %401 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %402 = and i8 %401, 8
  %403 = icmp ne i8 %402, 0
  %404 = icmp samesign ugt i8 %397, 3
  %405 = and i1 %404, %403
  br i1 %405, label %532, label %534
406:
  %407 = icmp eq i8 %397, 1
  br i1 %407, label %408, label %414
408:
  %409 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1, !range !{i8 0, i8 2}
  %410 = trunc nuw i8 %409 to i1
  %411 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %412 = icmp ne i8 %411, 0
  %413 = select i1 %410, i1 true, i1 %412
  br i1 %413, label %400, label %415
414:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  br label %400
415:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  call void @"kit_rules::hero::gliding::skate::<rules::Z80>"(i16 16384)
  br label %400
416:
  %417 = phi i8 [ %465, %480 ], [ %465, %464 ], [ %447, %420 ], [ %465, %471 ], [ %465, %486 ], [ %465, %492 ], [ %315, %319 ]
  %418 = and i8 %417, 12
  %419 = icmp eq i8 %418, 0
  br i1 %419, label %534, label %493
420:
  %421 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %422 = lshr i8 %421, 1
  %423 = load i16, ptr @"kit_state", align 1
  %424 = zext nneg i8 %422 to i16
  %425 = add i16 %423, %424
  %426 = trunc i16 %425 to i8
  %427 = lshr i16 %425, 8
  %428 = trunc nuw i16 %427 to i8
  %429 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %430 = and i8 %429, 7
  %431 = shl nsw i8 -1, %430
  %432 = and i8 %431, %426
  %433 = or i8 %432, %428
  %434 = call i8 @llvm.fshr.i8(i8 %433, i8 %433, i8 %429)
  %435 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %436 = lshr i8 %435, 1
  %437 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %438 = zext nneg i8 %436 to i16
  %439 = add i16 %437, %438
  %440 = trunc i16 %439 to i8
  %441 = lshr i16 %439, 8
  %442 = trunc nuw i16 %441 to i8
  %443 = and i8 %431, %440
  %444 = or i8 %443, %442
  %445 = call i8 @llvm.fshr.i8(i8 %444, i8 %444, i8 %429)
  %446 = call i8 @kit_meaning(i8 %434, i8 %445)
  %447 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %448 = and i8 %447, 2
  %449 = icmp eq i8 %448, 0
  br i1 %449, label %416, label %450
450:
  %451 = icmp sgt i8 %446, -1
  br i1 %451, label %452, label %464
452:
  %453 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1, !range !{i8 0, i8 2}
  %454 = trunc nuw i8 %453 to i1
  %455 = and i8 %446, 7
  %456 = icmp eq i8 %455, 2
  %457 = zext i1 %456 to i8
  store i8 %457, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %458 = xor i1 %454, true
  %459 = select i1 %456, i1 %458, i1 false
  %460 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 159), align 1
  %461 = trunc nuw i8 %460 to i1
  %462 = select i1 %459, i1 %461, i1 false
  br i1 %462, label %463, label %464
463:
  call void @kit_on_splash()
  br label %464
464:
  %465 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %466 = and i8 %465, 2
  %467 = icmp ne i8 %466, 0
  %468 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %469 = trunc nuw i8 %468 to i1
  %470 = select i1 %467, i1 %469, i1 false
  br i1 %470, label %471, label %416
471:
  %472 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %473 = and i8 %472, 16
  %474 = icmp eq i8 %473, 0
  %475 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %476 = load i8, ptr @"kit_moves", align 1
  %477 = select i1 %474, i8 %475, i8 %476
  %478 = and i8 %477, 16
  %479 = icmp eq i8 %478, 0
  br i1 %479, label %416, label %480
480:
  %481 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %482 = icmp ne i8 %481, 1
  %483 = load i8, ptr @"kit_settings", align 1
  %484 = trunc nuw i8 %483 to i1
  %485 = select i1 %482, i1 %484, i1 false
  br i1 %485, label %416, label %486
486:
  %487 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 179), align 1
  %488 = icmp ne i16 %487, 0
  %489 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  %490 = icmp eq i16 %489, 0
  %491 = select i1 %488, i1 %490, i1 false
  br i1 %491, label %492, label %416
492:
  store i16 %487, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 3), align 1
  br label %416
493:
  %494 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %495 = icmp eq i8 %494, 1
  br i1 %495, label %534, label %496
496:
  %497 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 34), align 1
  %498 = and i8 %497, 7
  %499 = icmp ne i8 %498, 0
  %500 = icmp eq i8 %494, 0
  %501 = and i1 %500, %499
  br i1 %501, label %502, label %511
502:
  %503 = and i8 %417, 1
  %504 = icmp ne i8 %503, 0
  %505 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %506 = trunc nuw i8 %505 to i1
  %507 = select i1 %504, i1 %506, i1 false
  br i1 %507, label %511, label %508
508:
  %509 = call i8 @"kit_rules::hero::surfaces::meaning_of_floor::<rules::Z80>"()
  %510 = and i8 %509, 7
  br label %511
511:
  %512 = phi i8 [ %510, %508 ], [ 0, %496 ], [ 0, %502 ]
  %513 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %514 = and i8 %513, 4
  %515 = icmp eq i8 %514, 0
  br i1 %515, label %516, label %522
516:
  %517 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %518 = and i8 %517, 8
  %519 = icmp ne i8 %518, 0
  %520 = icmp samesign ugt i8 %512, 3
  %521 = and i1 %520, %519
  br i1 %521, label %532, label %534
522:
  %523 = icmp eq i8 %512, 1
  br i1 %523, label %524, label %530
524:
  %525 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1, !range !{i8 0, i8 2}
  %526 = trunc nuw i8 %525 to i1
  %527 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %528 = icmp ne i8 %527, 0
  %529 = select i1 %526, i1 true, i1 %528
  br i1 %529, label %516, label %531
530:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  br label %516
531:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  call void @"kit_rules::hero::gliding::skate::<rules::Z80>"(i16 16384)
  br label %516
532:
  %533 = phi i8 [ %397, %400 ], [ %512, %516 ]
  call void @"kit_rules::hero::surfaces::ride_belt::<rules::Z80>"(i8 %533)
  br label %534
534:
  %535 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1, !range !{i8 0, i8 2}
  %536 = trunc nuw i8 %535 to i1
  br i1 %536, label %544, label %537
537:
  %538 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %539 = and i8 %538, 8
  %540 = icmp eq i8 %539, 0
  br i1 %540, label %541, label %544
541:
  %542 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %543 = trunc nuw i8 %542 to i1
  br i1 %543, label %714, label %565
544:
  %545 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  %546 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %547 = or i8 %546, %545
  %548 = icmp eq i8 %547, 0
  br i1 %548, label %541, label %549
549:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  %550 = call i8 @"kit_rules::hero::motion::step_along::<false, rules::Z80>"(i8 %545)
  %551 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %552 = call i8 @"kit_rules::hero::motion::step_along::<true, rules::Z80>"(i8 %551)
  %553 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %554 = icmp eq i8 %553, 0
  br i1 %554, label %555, label %541
555:
  %556 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %557 = and i8 %556, 1
  %558 = icmp ne i8 %557, 0
  %559 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %560 = trunc nuw i8 %559 to i1
  %561 = select i1 %558, i1 %560, i1 false
  br i1 %561, label %541, label %562
562:
  %563 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %563, label %564, label %541
564:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %541
565:
  %566 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %567 = and i8 %566, 6
  %568 = icmp ne i8 %567, 0
  %569 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 203), align 1
  %570 = icmp ne i8 %569, 0
  %571 = select i1 %568, i1 true, i1 %570
  br i1 %571, label %582, label %572
572:
  %573 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %574 = and i8 %573, 16
  %575 = icmp eq i8 %574, 0
  %576 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %577 = icmp eq i8 %576, 0
  %578 = select i1 %575, i1 true, i1 %577
  br i1 %578, label %579, label %585
579:
  %580 = and i8 %566, 2
  %581 = icmp eq i8 %580, 0
  br i1 %581, label %586, label %593
582:
  %583 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %584 = icmp eq i8 %583, 0
  br i1 %584, label %579, label %585
585:
  call void @"kit_rules::hero::gliding::go_on_with_shove::<rules::Z80>"()
  br label %603
586:
  %587 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %588 = and i8 %587, 4
  %589 = icmp ne i8 %588, 0
  %590 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  %591 = trunc nuw i8 %590 to i1
  %592 = select i1 %589, i1 %591, i1 false
  br i1 %592, label %594, label %596
593:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  br label %586
594:
  %595 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 223), align 1
  call void @"kit_rules::hero::gliding::skate::<rules::Z80>"(i16 %595)
  call void @"kit_rules::hero::gliding::move_on::<rules::Z80>"()
  br label %603
596:
  %597 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %598 = and i8 %597, 1
  %599 = icmp ne i8 %598, 0
  %600 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %601 = icmp ne i8 %600, 0
  %602 = select i1 %599, i1 %601, i1 false
  br i1 %602, label %617, label %607
603:
  %604 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %605 = and i8 %604, 15
  %606 = icmp eq i8 %605, 0
  br i1 %606, label %712, label %713
607:
  %608 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %609 = and i8 %608, 3
  %610 = icmp eq i8 %609, 3
  %611 = select i1 %610, i8 0, i8 %609
  %612 = and i8 %608, 12
  %613 = icmp eq i8 %612, 12
  %614 = select i1 %613, i8 0, i8 %612
  %615 = or disjoint i8 %611, %614
  %616 = icmp eq i8 %615, 0
  br i1 %616, label %618, label %619
617:
  call void @"kit_rules::hero::topdown::animate::<0, 6, 7, rules::Z80>"()
  br label %1213
618:
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  call void @"kit_rules::hero::topdown::animate::<0, 6, 7, rules::Z80>"()
  br label %1213
619:
  store i8 %615, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %620 = icmp eq i8 %611, 0
  %621 = icmp eq i8 %614, 0
  %622 = or i1 %620, %621
  %623 = and i8 %566, 8
  %624 = icmp eq i8 %623, 0
  br i1 %622, label %625, label %652
625:
  %626 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  br i1 %624, label %627, label %633
627:
  %628 = and i8 %587, 2
  %629 = icmp ne i8 %628, 0
  %630 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %631 = trunc nuw i8 %630 to i1
  %632 = select i1 %629, i1 %631, i1 false
  br i1 %632, label %642, label %644
633:
  %634 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %635 = icmp ne i8 %634, 0
  %636 = and i8 %587, 2
  %637 = icmp ne i8 %636, 0
  %638 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %639 = trunc nuw i8 %638 to i1
  %640 = select i1 %637, i1 %639, i1 false
  %641 = or i1 %635, %640
  br i1 %641, label %642, label %644
642:
  %643 = lshr i16 %626, 1
  br label %644
644:
  %645 = phi i16 [ %643, %642 ], [ %626, %633 ], [ %626, %627 ]
  %646 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %647 = zext i8 %646 to i16
  %648 = add i16 %645, %647
  %649 = trunc i16 %648 to i8
  %650 = lshr i16 %648, 8
  %651 = trunc nuw i16 %650 to i8
  store i8 %649, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  br i1 %620, label %681, label %684
652:
  %653 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 11), align 1
  br i1 %624, label %654, label %660
654:
  %655 = and i8 %587, 2
  %656 = icmp ne i8 %655, 0
  %657 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %658 = trunc nuw i8 %657 to i1
  %659 = select i1 %656, i1 %658, i1 false
  br i1 %659, label %669, label %671
660:
  %661 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %662 = icmp ne i8 %661, 0
  %663 = and i8 %587, 2
  %664 = icmp ne i8 %663, 0
  %665 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %666 = trunc nuw i8 %665 to i1
  %667 = select i1 %664, i1 %666, i1 false
  %668 = or i1 %662, %667
  br i1 %668, label %669, label %671
669:
  %670 = lshr i16 %653, 1
  br label %671
671:
  %672 = phi i16 [ %670, %669 ], [ %653, %660 ], [ %653, %654 ]
  %673 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %674 = zext i8 %673 to i16
  %675 = add i16 %672, %674
  %676 = trunc i16 %675 to i8
  %677 = lshr i16 %675, 8
  %678 = trunc nuw i16 %677 to i8
  store i8 %676, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %679 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %678)
  %680 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %678)
  br label %699
681:
  %682 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %651)
  %683 = icmp eq i8 %682, 1
  br i1 %683, label %687, label %699
684:
  %685 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %651)
  %686 = icmp eq i8 %685, 1
  br i1 %686, label %700, label %699
687:
  %688 = call i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"()
  br i1 %688, label %699, label %689
689:
  %690 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %691 = and i8 %690, 4
  %692 = icmp eq i8 %691, 0
  br i1 %692, label %693, label %697
693:
  %694 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %695 = and i8 %694, 16
  %696 = icmp eq i8 %695, 0
  br i1 %696, label %699, label %697
697:
  %698 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  call void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %698)
  br label %699
699:
  call void @"kit_rules::hero::topdown::animate::<1, 8, 9, rules::Z80>"()
  br label %1213
700:
  %701 = call i1 @"kit_rules::hero::motion::slide::<false, rules::Z80>"()
  br i1 %701, label %699, label %702
702:
  %703 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %704 = and i8 %703, 4
  %705 = icmp eq i8 %704, 0
  br i1 %705, label %706, label %710
706:
  %707 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %708 = and i8 %707, 16
  %709 = icmp eq i8 %708, 0
  br i1 %709, label %699, label %710
710:
  %711 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  call void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %711)
  br label %699
712:
  call void @"kit_rules::hero::topdown::animate::<0, 6, 7, rules::Z80>"()
  br label %1213
713:
  call void @"kit_rules::hero::topdown::animate::<1, 8, 9, rules::Z80>"()
  br label %1213
714:
  %715 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %716 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %717 = and i8 %716, %715
  %718 = icmp eq i8 %717, 0
  br i1 %718, label %722, label %719
719:
  %720 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 23), align 1
  %721 = call i8 @llvm.uadd.sat.i8(i8 %720, i8 1)
  store i8 %721, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %722
722:
  %723 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %724 = icmp eq i8 %723, 1
  br i1 %724, label %730, label %725
725:
  %726 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %727 = and i8 %726, 3
  %728 = icmp eq i8 %727, 0
  br i1 %728, label %730, label %729
729:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1
  br label %730
730:
  %731 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %732 = and i8 %731, 6
  %733 = icmp ne i8 %732, 0
  %734 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 203), align 1
  %735 = icmp ne i8 %734, 0
  %736 = select i1 %733, i1 true, i1 %735
  br i1 %736, label %747, label %737
737:
  %738 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %739 = and i8 %738, 16
  %740 = icmp eq i8 %739, 0
  %741 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %742 = icmp eq i8 %741, 0
  %743 = select i1 %740, i1 true, i1 %742
  br i1 %743, label %744, label %750
744:
  %745 = and i8 %731, 2
  %746 = icmp eq i8 %745, 0
  br i1 %746, label %751, label %758
747:
  %748 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 11), align 1
  %749 = icmp eq i8 %748, 0
  br i1 %749, label %744, label %750
750:
  call void @"kit_rules::hero::gliding::go_on_with_shove::<rules::Z80>"()
  br label %860
751:
  %752 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %753 = and i8 %752, 4
  %754 = icmp ne i8 %753, 0
  %755 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 36), align 1
  %756 = trunc nuw i8 %755 to i1
  %757 = select i1 %754, i1 %756, i1 false
  br i1 %757, label %759, label %761
758:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  br label %751
759:
  %760 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 223), align 1
  call void @"kit_rules::hero::gliding::skate::<rules::Z80>"(i16 %760)
  call void @"kit_rules::hero::gliding::move_on::<rules::Z80>"()
  br label %860
761:
  %762 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %763 = and i8 %762, 3
  %764 = add nsw i8 %763, -1
  %765 = icmp ult i8 %764, 2
  br i1 %765, label %769, label %766
766:
  %767 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %768 = icmp ult i8 %767, 3
  br i1 %768, label %774, label %772
769:
  %770 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %771 = icmp eq i8 %763, %770
  br i1 %771, label %779, label %785
772:
  %773 = add i8 %767, -2
  br label %775
774:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  br label %860
775:
  %776 = phi i8 [ %773, %772 ], [ 1, %785 ], [ %784, %779 ]
  store i8 %776, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %777 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %778 = icmp ult i8 %776, %777
  br i1 %778, label %786, label %792
779:
  %780 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %781 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %782 = icmp ult i8 %780, %781
  %783 = zext i1 %782 to i8
  %784 = add i8 %780, %783
  br label %775
785:
  store i8 %763, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  br label %775
786:
  %787 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 122), align 1, !range !{i8 0, i8 2}
  %788 = trunc nuw i8 %787 to i1
  %789 = zext i8 %776 to i16
  %790 = getelementptr i16, ptr getelementptr (i8, ptr @"kit_run_up", i16 -2), i16 %789
  %791 = load volatile i16, ptr %790, align 2
  br i1 %788, label %794, label %797
792:
  %793 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  br label %797
794:
  %795 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %796 = call i16 @llvm.umin.i16(i16 %795, i16 %791)
  br label %797
797:
  %798 = phi i16 [ %793, %792 ], [ %796, %794 ], [ %791, %786 ]
  %799 = and i8 %731, 8
  %800 = icmp eq i8 %799, 0
  br i1 %800, label %801, label %807
801:
  %802 = and i8 %752, 2
  %803 = icmp ne i8 %802, 0
  %804 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %805 = trunc nuw i8 %804 to i1
  %806 = select i1 %803, i1 %805, i1 false
  br i1 %806, label %816, label %818
807:
  %808 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 19), align 1
  %809 = icmp ne i8 %808, 0
  %810 = and i8 %752, 2
  %811 = icmp ne i8 %810, 0
  %812 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %813 = trunc nuw i8 %812 to i1
  %814 = select i1 %811, i1 %813, i1 false
  %815 = or i1 %809, %814
  br i1 %815, label %816, label %818
816:
  %817 = lshr i16 %798, 1
  br label %818
818:
  %819 = phi i16 [ %817, %816 ], [ %798, %807 ], [ %798, %801 ]
  %820 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %821 = zext i8 %820 to i16
  %822 = add i16 %819, %821
  %823 = trunc i16 %822 to i8
  %824 = lshr i16 %822, 8
  %825 = trunc nuw i16 %824 to i8
  store i8 %823, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %826 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %827 = and i8 %826, 2
  %828 = icmp eq i8 %827, 0
  %829 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %830 = trunc nuw i8 %829 to i1
  br i1 %828, label %831, label %836
831:
  br i1 %830, label %834, label %832
832:
  %833 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %825)
  br label %841
834:
  %835 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %825)
  br label %841
836:
  br i1 %830, label %839, label %837
837:
  %838 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %825)
  br label %841
839:
  %840 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %825)
  br label %841
841:
  %842 = phi i8 [ %833, %832 ], [ %835, %834 ], [ %840, %839 ], [ %838, %837 ]
  %843 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %844 = and i8 %843, 4
  %845 = icmp eq i8 %844, 0
  br i1 %845, label %846, label %852
846:
  %847 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %848 = and i8 %847, 16
  %849 = icmp ne i8 %848, 0
  %850 = icmp eq i8 %842, 1
  %851 = and i1 %850, %849
  br i1 %851, label %854, label %860
852:
  %853 = icmp eq i8 %842, 1
  br i1 %853, label %854, label %860
854:
  %855 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %856 = and i8 %855, 3
  %857 = icmp eq i8 %856, 0
  br i1 %857, label %860, label %858
858:
  %859 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  call void @"kit_rules::hero::walls::meet::<rules::Z80>"(i8 %859)
  br label %860
860:
  %861 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %862 = and i8 %861, 32
  %863 = icmp eq i8 %862, 0
  br i1 %863, label %871, label %864
864:
  %865 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %866 = and i8 %865, 12
  %867 = icmp ne i8 %866, 0
  %868 = and i8 %865, 3
  %869 = icmp eq i8 %868, 0
  %870 = and i1 %867, %869
  br i1 %870, label %874, label %871
871:
  %872 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %873 = icmp eq i8 %872, 0
  br i1 %873, label %917, label %910
874:
  %875 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %876 = icmp eq i8 %875, 2
  br i1 %876, label %910, label %877
877:
  %878 = and i8 %865, 8
  %879 = icmp eq i8 %878, 0
  br i1 %879, label %880, label %882
880:
  %881 = icmp eq i8 %875, 0
  br i1 %881, label %890, label %871
882:
  %883 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %884 = and i8 %865, 16
  %885 = and i8 %884, %883
  %886 = icmp ne i8 %885, 0
  %887 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %888 = icmp slt i16 %887, 0
  %889 = select i1 %886, i1 %888, i1 false
  br i1 %889, label %871, label %907
890:
  %891 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %892 = and i8 %891, 1
  %893 = icmp ne i8 %892, 0
  %894 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %895 = trunc nuw i8 %894 to i1
  %896 = select i1 %893, i1 %895, i1 false
  br i1 %896, label %897, label %901
897:
  %898 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %899 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %900 = icmp eq i8 %898, %899
  br i1 %900, label %871, label %901
901:
  %902 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %903 = add i8 %902, 1
  br label %904
904:
  %905 = phi i8 [ %903, %901 ], [ %908, %907 ]
  %906 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %905)
  br i1 %906, label %909, label %871
907:
  %908 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  br label %904
909:
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %910
910:
  %911 = phi i8 [ %872, %871 ], [ 2, %909 ], [ 2, %874 ]
  %912 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %913 = and i8 %912, 32
  %914 = icmp ne i8 %913, 0
  %915 = icmp eq i8 %911, 2
  %916 = and i1 %915, %914
  br i1 %916, label %983, label %978
917:
  %918 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %919 = icmp eq i8 %918, 0
  br i1 %919, label %920, label %927
920:
  %921 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %922 = and i8 %921, 1
  %923 = icmp ne i8 %922, 0
  %924 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %925 = trunc nuw i8 %924 to i1
  %926 = select i1 %923, i1 %925, i1 false
  br i1 %926, label %945, label %929
927:
  %928 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %928)
  br label %1213
929:
  %930 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %931 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %932 = zext i8 %930 to i16
  %933 = add i16 %931, %932
  %934 = trunc i16 %933 to i8
  %935 = lshr i16 %933, 8
  %936 = trunc nuw i16 %935 to i8
  %937 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %938 = and i8 %937, 7
  %939 = shl nsw i8 -1, %938
  %940 = and i8 %939, %934
  %941 = or i8 %940, %936
  %942 = call i8 @llvm.fshr.i8(i8 %941, i8 %941, i8 %937)
  %943 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %942)
  br i1 %943, label %945, label %944
944:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
945:
  %946 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %947 = and i8 %946, 1
  %948 = icmp ne i8 %947, 0
  %949 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %950 = trunc nuw i8 %949 to i1
  %951 = select i1 %948, i1 %950, i1 false
  br i1 %951, label %956, label %952
952:
  %953 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %954 = and i8 %953, 64
  %955 = icmp eq i8 %954, 0
  br i1 %955, label %964, label %965
956:
  %957 = load i16, ptr @"kit_state", align 1
  %958 = trunc i16 %957 to i8
  %959 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 41), align 1
  %960 = sub i8 %958, %959
  %961 = call i8 @llvm.abs.i8(i8 %960, i1 false)
  %962 = add nuw i8 %961, 2
  %963 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %962)
  br i1 %963, label %977, label %976
964:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %1213
965:
  %966 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %967 = and i8 %966, 4
  %968 = icmp eq i8 %967, 0
  br i1 %968, label %964, label %969
969:
  %970 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %971 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %970)
  %972 = icmp sgt i8 %971, -1
  br i1 %972, label %973, label %964
973:
  %974 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %975 = add i16 %974, 1
  store i16 %975, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
976:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
977:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %1213
978:
  %979 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1, !range !{i8 0, i8 2}
  %980 = trunc nuw i8 %979 to i1
  %981 = icmp eq i8 %911, 3
  %982 = and i1 %981, %980
  br i1 %982, label %1168, label %1087
983:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %984 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %985 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %986 = and i8 %984, 16
  %987 = and i8 %986, %985
  %988 = icmp eq i8 %987, 0
  br i1 %988, label %989, label %993
989:
  %990 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %991 = and i8 %990, 3
  %992 = icmp eq i8 %991, 0
  br i1 %992, label %995, label %1027
993:
  %994 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %994)
  br label %1213
995:
  %996 = load i16, ptr @"kit_state", align 1
  %997 = trunc i16 %996 to i8
  %998 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %999 = lshr i8 %998, 1
  %1000 = add i8 %999, %997
  %1001 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %1002 = and i8 %1001, 7
  %1003 = shl nuw i8 1, %1002
  %1004 = add i8 %1003, -1
  %1005 = and i8 %1004, %1000
  %1006 = lshr i8 %1003, 1
  %1007 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %1008 = lshr i8 %1007, 1
  %1009 = sub i8 %1007, %1008
  %1010 = icmp samesign ult i8 %1005, %1006
  %1011 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %1012 = trunc nuw i8 %1011 to i1
  br i1 %1010, label %1020, label %1013
1013:
  %1014 = sub nuw nsw i8 %1005, %1006
  %1015 = call i8 @llvm.umin.i8(i8 %1009, i8 %1014)
  br i1 %1012, label %1018, label %1016
1016:
  %1017 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %1015)
  br label %1027
1018:
  %1019 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %1015)
  br label %1027
1020:
  %1021 = sub nuw nsw i8 %1006, %1005
  %1022 = call i8 @llvm.umin.i8(i8 %1009, i8 %1021)
  br i1 %1012, label %1025, label %1023
1023:
  %1024 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %1022)
  br label %1027
1025:
  %1026 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %1022)
  br label %1027
1027:
  %1028 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %1029 = and i8 %1028, 12
  %1030 = add nsw i8 %1029, -1
  %1031 = icmp ult i8 %1030, 11
  br i1 %1031, label %1032, label %1042
1032:
  %1033 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 20), align 1
  %1034 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %1035 = zext i8 %1034 to i16
  %1036 = add i16 %1033, %1035
  %1037 = trunc i16 %1036 to i8
  %1038 = lshr i16 %1036, 8
  %1039 = trunc nuw i16 %1038 to i8
  store i8 %1037, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %1040 = and i8 %1028, 8
  %1041 = icmp eq i8 %1040, 0
  br i1 %1041, label %1045, label %1047
1042:
  %1043 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %1044 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %1043)
  br i1 %1044, label %1081, label %1055
1045:
  %1046 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %1039)
  br i1 %1046, label %1054, label %1042
1047:
  %1048 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %1049 = trunc nuw i8 %1048 to i1
  br i1 %1049, label %1052, label %1050
1050:
  %1051 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %1039)
  br label %1042
1052:
  %1053 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %1039)
  br label %1042
1054:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %1213
1055:
  %1056 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %1057 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %1058 = icmp eq i8 %1056, %1057
  br i1 %1058, label %1080, label %1059
1059:
  %1060 = add i8 %1056, 1
  %1061 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %1060)
  br i1 %1061, label %1062, label %1080
1062:
  %1063 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %1064 = trunc i16 %1063 to i8
  %1065 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %1066 = add i8 %1065, %1064
  %1067 = sub i8 0, %1066
  %1068 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %1069 = and i8 %1068, 7
  %1070 = shl nsw i8 -1, %1069
  %1071 = xor i8 %1070, -1
  %1072 = and i8 %1071, %1067
  %1073 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %1074 = trunc nuw i8 %1073 to i1
  br i1 %1074, label %1077, label %1075
1075:
  %1076 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %1072)
  br label %1079
1077:
  %1078 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %1072)
  br label %1079
1079:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %1213
1080:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
1081:
  %1082 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %1083 = and i8 %1082, 15
  %1084 = icmp eq i8 %1083, 0
  br i1 %1084, label %1213, label %1085
1085:
  %1086 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 39), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1086)
  br label %1213
1087:
  %1088 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %1089 = icmp eq i8 %1088, 0
  br i1 %1089, label %1094, label %1090
1090:
  %1091 = add i8 %1088, -1
  store i8 %1091, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %1092 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %1093 = icmp eq i8 %1092, 0
  br i1 %1093, label %1115, label %1097
1094:
  %1095 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %1096 = icmp eq i8 %1095, 0
  br i1 %1096, label %1115, label %1099
1097:
  %1098 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %1098)
  br label %1213
1099:
  %1100 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %1101 = and i8 %1100, 2
  %1102 = icmp ne i8 %1101, 0
  %1103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 35), align 1
  %1104 = trunc nuw i8 %1103 to i1
  %1105 = select i1 %1102, i1 %1104, i1 false
  br i1 %1105, label %1106, label %1125
1106:
  %1107 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %1108 = and i8 %1107, 16
  %1109 = icmp eq i8 %1108, 0
  %1110 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %1111 = load i8, ptr @"kit_moves", align 1
  %1112 = select i1 %1109, i8 %1110, i8 %1111
  %1113 = and i8 %1112, 16
  %1114 = icmp eq i8 %1113, 0
  br i1 %1114, label %1125, label %1149
1115:
  %1116 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %1117 = and i8 %1116, 2
  %1118 = icmp ne i8 %1117, 0
  %1119 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 12), align 1
  %1120 = trunc nuw i8 %1119 to i1
  %1121 = select i1 %1118, i1 %1120, i1 false
  %1122 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %1123 = icmp eq i16 %1122, 0
  %1124 = select i1 %1121, i1 %1123, i1 false
  br i1 %1124, label %1166, label %1165
1125:
  %1126 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 165), align 1
  %1127 = and i8 %1126, 4
  %1128 = icmp eq i8 %1127, 0
  %1129 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 163), align 1
  %1130 = load i8, ptr @"kit_moves", align 1
  %1131 = select i1 %1128, i8 %1129, i8 %1130
  %1132 = and i8 %1131, 4
  %1133 = icmp eq i8 %1132, 0
  %1134 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  %1135 = icmp eq i8 %1134, 0
  %1136 = select i1 %1133, i1 true, i1 %1135
  br i1 %1136, label %1143, label %1137
1137:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 16), align 1
  %1138 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 17), align 1
  %1139 = xor i8 %1138, 3
  %1140 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  store i8 %1139, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  store i8 %1140, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %1141 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %1142 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 199), align 1
  call void @"kit_rules::hero::gliding::shove::<rules::Z80>"(i8 %1139, i16 %1141, i8 %1142)
  br label %1149
1143:
  %1144 = and i8 %1126, 1
  %1145 = icmp eq i8 %1144, 0
  %1146 = select i1 %1145, i8 %1129, i8 %1130
  %1147 = and i8 %1146, 1
  %1148 = icmp eq i8 %1147, 0
  br i1 %1148, label %1160, label %1156
1149:
  %1150 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %1151 = and i8 %1150, 3
  %1152 = icmp eq i8 %1151, 0
  br i1 %1152, label %1154, label %1153
1153:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1
  br label %1154
1154:
  %1155 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %1155)
  br label %1213
1156:
  %1157 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  %1158 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 188), align 1
  %1159 = icmp ult i8 %1157, %1158
  br i1 %1159, label %1162, label %1160
1160:
  %1161 = add i8 %1095, -1
  store i8 %1161, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %1115
1162:
  %1163 = add nuw i8 %1157, 1
  store i8 %1163, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  %1164 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 189), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %1164)
  br label %1213
1165:
  call void @"kit_rules::hero::footing::fly::<rules::Z80>"()
  br label %1213
1166:
  %1167 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %1167)
  br label %1213
1168:
  %1169 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %1170 = icmp eq i8 %1169, 0
  br i1 %1170, label %1171, label %1187
1171:
  %1172 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 75), align 1
  call void @kit_find_platform(i8 %1172)
  %1173 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %1174 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  %1175 = sub i8 %1173, %1174
  store i8 %1173, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  %1176 = call i8 @"kit_rules::hero::motion::step_along::<false, rules::Z80>"(i8 %1175)
  %1177 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %1178 = add i8 %1177, -1
  %1179 = load i16, ptr @"kit_state", align 1
  %1180 = trunc i16 %1179 to i8
  %1181 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %1182 = sub i8 %1178, %1181
  %1183 = add i8 %1182, %1180
  %1184 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 2), align 1
  %1185 = add i8 %1184, %1178
  %1186 = icmp ult i8 %1183, %1185
  br i1 %1186, label %1190, label %1189
1187:
  %1188 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  call void @"kit_rules::hero::footing::take_off::<rules::Z80>"(i16 %1188)
  br label %1213
1189:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
1190:
  %1191 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %1192 = trunc i16 %1191 to i8
  %1193 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %1194 = add i8 %1193, %1192
  %1195 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 3), align 1
  %1196 = sub i8 %1194, %1195
  %1197 = icmp slt i8 %1196, 0
  br i1 %1197, label %1208, label %1198
1198:
  %1199 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1, !range !{i8 0, i8 2}
  %1200 = trunc nuw i8 %1199 to i1
  br i1 %1200, label %1203, label %1201
1201:
  %1202 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %1196)
  br label %1205
1203:
  %1204 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %1196)
  br label %1205
1205:
  %1206 = phi i8 [ %1204, %1203 ], [ %1202, %1201 ]
  %1207 = icmp eq i8 %1206, 0
  br i1 %1207, label %1212, label %1211
1208:
  %1209 = sub i8 0, %1196
  %1210 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %1209)
  br label %1212
1211:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %1213
1212:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %1213
1213:
  %1214 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %1215 = and i16 %1214, 1024
  %1216 = icmp eq i16 %1215, 0
  %1217 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 38), align 1
  %1218 = icmp eq i16 %1217, 0
  %1219 = select i1 %1216, i1 true, i1 %1218
  br i1 %1219, label %1220, label %1224
1220:
  %1221 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %1222 = and i8 %1221, 1
  %1223 = icmp eq i8 %1222, 0
  br i1 %1223, label %1225, label %1232
1224:
  call void @"kit_rules::hero::surfaces::launch::<rules::Z80>"()
  br label %1220
1225:
  %1226 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %1227 = and i8 %1226, 16
  %1228 = icmp eq i8 %1227, 0
  %1229 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %1230 = trunc nuw i8 %1229 to i1
  %1231 = select i1 %1228, i1 true, i1 %1230
  br i1 %1231, label %1246, label %1245
1232:
  %1233 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %1234 = icmp eq i8 %1233, 0
  %1235 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %1236 = trunc nuw i8 %1235 to i1
  %1237 = select i1 %1234, i1 %1236, i1 false
  br i1 %1237, label %1241, label %1238
1238:
  %1239 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  %1240 = lshr i8 %1239, 1
  br label %1243
1241:
  %1242 = call i8 @"kit_rules::hero::slopes::gap_under_middle::<rules::Z80>"()
  br label %1243
1243:
  %1244 = phi i8 [ %1242, %1241 ], [ %1240, %1238 ]
  store i8 %1244, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 42), align 1
  br label %1225
1245:
  call void @"kit_rules::hero::motion::feel_hazards::<rules::Z80>"()
  br label %1246
1246:
  %1247 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 162), align 1
  %1248 = and i8 %1247, 1
  %1249 = icmp ne i8 %1248, 0
  %1250 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 20), align 1
  %1251 = icmp ne i8 %1250, 0
  %1252 = select i1 %1249, i1 %1251, i1 false
  br i1 %1252, label %1253, label %1254
1253:
  call void @"kit_rules::hero::weapons::place_blade::<rules::Z80>"()
  br label %1254
1254:
  %1255 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %1256 = and i8 %1255, 2
  %1257 = icmp ne i8 %1256, 0
  %1258 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 30), align 1
  %1259 = trunc nuw i8 %1258 to i1
  %1260 = select i1 %1257, i1 %1259, i1 false
  br i1 %1260, label %1264, label %1261
1261:
  %1262 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 28), align 1, !range !{i8 0, i8 2}
  %1263 = trunc nuw i8 %1262 to i1
  br i1 %1263, label %1267, label %1279
1264:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 30), align 1
  %1265 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 31), align 1
  %1266 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 32), align 1
  call void @"kit_rules::hero::walls::strike::<rules::Z80>"(i8 %1265, i8 %1266, i8 2)
  br label %1261
1267:
  %1268 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 205), align 1
  %1269 = icmp ne i8 %1268, 0
  %1270 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 166), align 1
  %1271 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %1272 = and i8 %1271, %1270
  %1273 = icmp ne i8 %1272, 0
  %1274 = select i1 %1269, i1 true, i1 %1273
  %1275 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  %1276 = icmp ult i8 %1275, 2
  %1277 = select i1 %1274, i1 %1276, i1 false
  br i1 %1277, label %1279, label %1278
1278:
  call void @kit_shoot()
  br label %1279
1279:
  %1280 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %1281 = trunc nuw i8 %1280 to i1
  %1282 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %1283 = icmp ne i8 %1282, 0
  %1284 = select i1 %1281, i1 %1283, i1 false
  br i1 %1284, label %1285, label %1288
1285:
  call void @kit_far_travel()
  %1286 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1, !range !{i8 0, i8 2}
  %1287 = trunc nuw i8 %1286 to i1
  br i1 %1287, label %1309, label %1288
1288:
  call void @"kit_rules::camera::follow::<rules::Z80>"()
  %1289 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %1290 = and i8 %1289, 32
  %1291 = icmp eq i8 %1290, 0
  br i1 %1291, label %1306, label %1292
1292:
  %1293 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1, !range !{i8 0, i8 2}
  %1294 = trunc nuw i8 %1293 to i1
  %1295 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %1296 = icmp ne i8 %1295, 0
  %1297 = select i1 %1294, i1 %1296, i1 false
  br i1 %1297, label %1306, label %1298
1298:
  %1299 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 51), align 1
  %1300 = icmp eq i16 %1299, 0
  br i1 %1300, label %1302, label %1301
1301:
  call void @"kit_rules::scrolling::keep_within::<false, rules::Z80>"()
  br label %1302
1302:
  %1303 = load i16, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 53), align 1
  %1304 = icmp eq i16 %1303, 0
  br i1 %1304, label %1306, label %1305
1305:
  call void @"kit_rules::scrolling::keep_within::<true, rules::Z80>"()
  br label %1306
1306:
  call void @kit_follow_camera()
  call void @"kit_rules::play::show::<rules::Z80>"()
  %1307 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %1308 = icmp eq i8 %1307, 1
  br i1 %1308, label %1, label %1309
1309:
  ret void
}

define internal void @"kit_rules::scrolling::keep_within::<false, rules::Z80>"() #0 {
  %1 = call i16 @"kit_rules::scrolling::way_back::<false, rules::Z80>"()
  %2 = icmp eq i16 %1, 0
  br i1 %2, label %3, label %4
3:
  ret void
4:
  %5 = call i16 @llvm.smax.i16(i16 %1, i16 -127)
  %6 = call i16 @llvm.smin.i16(i16 %5, i16 127)
  %7 = trunc nsw i16 %6 to i8
  %8 = call i8 @"kit_rules::hero::motion::step_along::<false, rules::Z80>"(i8 %7)
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %11, label %21
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %13 = and i8 %12, 1
  %14 = icmp ne i8 %13, 0
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %16 = trunc nuw i8 %15 to i1
  %17 = select i1 %14, i1 %16, i1 false
  br i1 %17, label %21, label %18
18:
  %19 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %19, label %20, label %21
20:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %21
21:
  %22 = call i16 @"kit_rules::scrolling::way_back::<false, rules::Z80>"()
  %23 = call i16 @llvm.abs.i16(i16 %22, i1 false)
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %25 = zext i8 %24 to i16
  %26 = icmp ugt i16 %23, %25
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %28 = icmp eq i8 %27, 1
  %29 = select i1 %26, i1 %28, i1 false
  br i1 %29, label %30, label %3
30:
  store i8 3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  br label %3
}

define internal void @"kit_rules::scrolling::keep_within::<true, rules::Z80>"() #0 {
  %1 = call i16 @"kit_rules::scrolling::way_back::<true, rules::Z80>"()
  %2 = icmp eq i16 %1, 0
  br i1 %2, label %3, label %4
3:
  ret void
4:
  %5 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %12
7:
  %8 = icmp sgt i16 %1, 0
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %10 = icmp eq i8 %9, 1
  %11 = select i1 %8, i1 %10, i1 false
  br i1 %11, label %3, label %29
12:
  %13 = call i16 @llvm.smax.i16(i16 %1, i16 -127)
  %14 = call i16 @llvm.smin.i16(i16 %13, i16 127)
  %15 = trunc nsw i16 %14 to i8
  %16 = call i8 @"kit_rules::hero::motion::step_along::<true, rules::Z80>"(i8 %15)
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %19, label %29
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %21 = and i8 %20, 1
  %22 = icmp ne i8 %21, 0
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 40), align 1
  %24 = trunc nuw i8 %23 to i1
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %29, label %26
26:
  %27 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %27, label %28, label %29
28:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %29
29:
  %30 = call i16 @"kit_rules::scrolling::way_back::<true, rules::Z80>"()
  %31 = call i16 @llvm.abs.i16(i16 %30, i1 false)
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %33 = zext i8 %32 to i16
  %34 = icmp ugt i16 %31, %33
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %36 = icmp eq i8 %35, 1
  %37 = select i1 %34, i1 %36, i1 false
  br i1 %37, label %38, label %3
38:
  %39 = lshr i16 %1, 15
  %40 = trunc nuw nsw i16 %39 to i8
  store i8 3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 %40, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  br label %3
}

define internal i16 @"kit_rules::scrolling::way_back::<false, rules::Z80>"() #3 {
  %1 = load i16, ptr @"kit_state", align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %3 = sub i16 %1, %2
  %4 = sub i16 0, %3
  %5 = icmp slt i16 %3, 0
  br i1 %5, label %13, label %6
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %8 = zext i8 %7 to i16
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 235), align 1
  %10 = add nuw i16 %3, %8
  %11 = sub i16 %9, %10
  %12 = call i16 @llvm.smin.i16(i16 %11, i16 0)
  br label %13
13:
  %14 = phi i16 [ %12, %6 ], [ %4, %0 ]
  ret i16 %14
}

define internal i16 @"kit_rules::scrolling::way_back::<true, rules::Z80>"() #3 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %3 = sub i16 %1, %2
  %4 = sub i16 0, %3
  %5 = icmp slt i16 %3, 0
  br i1 %5, label %13, label %6
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %8 = zext i8 %7 to i16
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 237), align 1
  %10 = add nuw i16 %3, %8
  %11 = sub i16 %9, %10
  %12 = call i16 @llvm.smin.i16(i16 %11, i16 0)
  br label %13
13:
  %14 = phi i16 [ %12, %6 ], [ %4, %0 ]
  ret i16 %14
}

define internal void @"kit_rules::text::fields::print::<rules::Z80>"(i8 %0, i8 %1, i8 %2) #0 {
  %4 = alloca [10 x i8], align 1
  %5 = alloca [6 x i8], align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 93), align 1
  %7 = and i8 %6, 8
  %8 = icmp ne i8 %7, 0
  %9 = icmp eq i8 %0, 8
  %10 = and i1 %9, %8
  br i1 %10, label %16, label %11
11:
  %12 = and i8 %6, 2
  %13 = icmp ne i8 %12, 0
  %14 = icmp eq i8 %0, 2
  %15 = and i1 %14, %13
  br i1 %15, label %23, label %18
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  br label %107
18:
  %19 = and i8 %6, 16
  %20 = icmp ne i8 %19, 0
  %21 = icmp eq i8 %0, 16
  %22 = and i1 %21, %20
  br i1 %22, label %31, label %26
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %25 = zext i8 %24 to i16
  br label %107
26:
  %27 = and i8 %6, 32
  %28 = icmp ne i8 %27, 0
  %29 = icmp eq i8 %0, 32
  %30 = and i1 %29, %28
  br i1 %30, label %39, label %34
31:
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 97), align 1
  br label %107
34:
  %35 = and i8 %6, 1
  %36 = icmp ne i8 %35, 0
  %37 = icmp eq i8 %0, 1
  %38 = and i1 %37, %36
  br i1 %38, label %49, label %44
39:
  %40 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %41 = zext i8 %40 to i16
  %42 = add nuw nsw i16 %41, 1
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 98), align 1
  br label %107
44:
  %45 = and i8 %6, 4
  %46 = icmp ne i8 %45, 0
  %47 = icmp eq i8 %0, 4
  %48 = and i1 %47, %46
  br i1 %48, label %81, label %106
49:
  call void @llvm.memset.p0.i16(ptr align 1 %4, i8 0, i16 10, i1 false)
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 96), align 1, !range !{i8 0, i8 2}
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %61, label %52
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 95), align 1
  %54 = call i8 @llvm.umin.i8(i8 %53, i8 9)
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 122), align 1
  %56 = trunc nuw i8 %55 to i1
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 108), align 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 107), align 1
  br label %66
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 107), align 1
  %63 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %64 = add i8 %63, 48
  store i8 %62, ptr %4, align 1
  %65 = getelementptr nuw i8, ptr %4, i16 1
  store i8 %64, ptr %65, align 1
  br label %78
66:
  %67 = phi i8 [ 0, %52 ], [ %70, %69 ]
  %68 = icmp samesign ult i8 %67, %54
  br i1 %68, label %69, label %78
69:
  %70 = add nuw nsw i8 %67, 1
  %71 = icmp uge i8 %67, %57
  %72 = select i1 %56, i1 %71, i1 false
  %73 = select i1 %72, i8 32, i8 %58
  %74 = icmp ult i8 %67, %59
  %75 = select i1 %74, i8 %60, i8 %73
  %76 = zext nneg i8 %67 to i16
  %77 = getelementptr nuw i8, ptr %4, i16 %76
  store i8 %75, ptr %77, align 1
  br label %66
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 104), align 1
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 106), align 1
  call void @text_colours(i8 %79, i8 %80)
  call void @print(i8 %2, i8 %1, ptr align 1 %4)
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  br label %106
81:
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 99), align 1
  %83 = icmp eq i8 %82, 0
  br i1 %83, label %105, label %84
84:
  %85 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 100), align 1
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %85, i8 %86, i8 %1, i8 %2)
  %87 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 99), align 1
  %88 = icmp ugt i8 %87, 1
  br i1 %88, label %89, label %105
89:
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 17), align 1
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 101), align 1
  %92 = add i8 %2, 1
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %90, i8 %91, i8 %1, i8 %92)
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 99), align 1
  %94 = icmp ugt i8 %93, 2
  br i1 %94, label %95, label %105
95:
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 18), align 1
  %97 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
  %98 = add i8 %2, 2
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %96, i8 %97, i8 %1, i8 %98)
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 99), align 1
  %100 = icmp ugt i8 %99, 3
  br i1 %100, label %101, label %105
101:
  %102 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 19), align 1
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 103), align 1
  %104 = add i8 %2, 3
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %102, i8 %103, i8 %1, i8 %104)
  br label %105
105:
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  br label %106
106:
  ret void
107:
  %108 = phi i8 [ 5, %16 ], [ 1, %23 ], [ %33, %31 ], [ %43, %39 ]
  %109 = phi i16 [ %17, %16 ], [ %25, %23 ], [ %32, %31 ], [ %42, %39 ]
  %110 = getelementptr nuw i8, ptr %5, i16 5
  store i8 0, ptr %110, align 1
  %111 = call { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %109, i16 10000)
  %112 = extractvalue { i16, i8 } %111, 0
  %113 = extractvalue { i16, i8 } %111, 1
  store i8 %113, ptr %5, align 1
  %114 = call { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %112, i16 1000)
  %115 = extractvalue { i16, i8 } %114, 0
  %116 = extractvalue { i16, i8 } %114, 1
  %117 = getelementptr nuw i8, ptr %5, i16 1
  store i8 %116, ptr %117, align 1
  %118 = call { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %115, i16 100)
  %119 = extractvalue { i16, i8 } %118, 0
  %120 = extractvalue { i16, i8 } %118, 1
  %121 = getelementptr nuw i8, ptr %5, i16 2
  store i8 %120, ptr %121, align 1
  %122 = call { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %119, i16 10)
  %123 = extractvalue { i16, i8 } %122, 0
  %124 = extractvalue { i16, i8 } %122, 1
  %125 = getelementptr nuw i8, ptr %5, i16 3
  store i8 %124, ptr %125, align 1
  %126 = trunc i16 %123 to i8
  %127 = getelementptr nuw i8, ptr %5, i16 4
  %128 = add i8 %126, 48
  store i8 %128, ptr %127, align 1
  %129 = zext i8 %108 to i16
  %130 = sub nsw i16 5, %129
  %131 = icmp ugt i16 %130, 6
  %132 = select i1 %131, i16 0, i16 %130
  %133 = getelementptr nuw i8, ptr %5, i16 %132
  call void @print(i8 %2, i8 %1, ptr align 1 %133)
  br label %106
}

define internal void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %0, i8 %1, i8 %2, i8 %3) #0 {
  %5 = alloca [2 x i8], align 1
  %6 = icmp eq i8 %0, 0
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 109), align 1
  %8 = select i1 %6, i8 32, i8 %7
  store i8 %8, ptr %5, align 1
  %9 = getelementptr nuw i8, ptr %5, i16 1
  store i8 0, ptr %9, align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 106), align 1
  call void @text_colours(i8 %1, i8 %10)
  call void @print(i8 %3, i8 %2, ptr align 1 %5)
  ret void
}

define internal { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %0, i16 %1) #21 {
  br label %3
3:
  %4 = phi i8 [ 48, %2 ], [ %9, %7 ]
  %5 = phi i16 [ %0, %2 ], [ %8, %7 ]
  %6 = icmp ult i16 %5, %1
  br i1 %6, label %10, label %7
7:
  %8 = sub nuw i16 %5, %1
  %9 = add i8 %4, 1
  br label %3
10:
  %11 = phi i8 [ %4, %3 ]
  %12 = phi i16 [ %5, %3 ]
  %13 = insertvalue { i16, i8 } poison, i16 %12, 0
  %14 = insertvalue { i16, i8 } %13, i8 %11, 1
  ret { i16, i8 } %14
}

define internal void @"kit_rules::text::fields::usual_colours::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 106), align 1
  call void @text_colours(i8 %1, i8 %2)
  ret void
}

define internal void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 %0, i8 %1) #0 {
  br label %3
3:
  %4 = phi i16 [ %0, %2 ], [ %21, %20 ]
  %5 = inttoptr i16 %4 to ptr
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %8, label %9
8:
  ret void
9:
  %10 = and i8 %6, %1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %20, label %12
12:
  %13 = add i16 %4, 1
  %14 = inttoptr i16 %13 to ptr
  %15 = load i8, ptr %14, align 1
  %16 = add i16 %4, 2
  %17 = inttoptr i16 %16 to ptr
  %18 = load i8, ptr %17, align 1
  %19 = icmp eq i8 %6, -128
  br i1 %19, label %22, label %27
20:
  %21 = add i16 %4, 5
  br label %3
22:
  %23 = add i16 %4, 3
  %24 = inttoptr i16 %23 to ptr
  %25 = load i16, ptr %24, align 1
  %26 = inttoptr i16 %25 to ptr
  call void @print(i8 %18, i8 %15, ptr %26)
  br label %20
27:
  call void @"kit_rules::text::fields::print::<rules::Z80>"(i8 %6, i8 %15, i8 %18)
  br label %20
}

define internal void @"kit_rules::text::signs::put::<rules::Z80>"(i16 %0, i8 %1) #0 {
  %3 = alloca [2 x i8], align 1
  %4 = inttoptr i16 %0 to ptr
  %5 = load i8, ptr %4, align 1
  %6 = and i8 %5, 127
  %7 = add i16 %0, 1
  %8 = inttoptr i16 %7 to ptr
  %9 = load i8, ptr %8, align 1
  store i8 %1, ptr %3, align 1
  %10 = getelementptr nuw i8, ptr %3, i16 1
  store i8 0, ptr %10, align 1
  call void @print(i8 %9, i8 %6, ptr align 1 %3)
  ret void
}

define internal void @"kit_rules::text::signs::rub_out::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 113), align 1
  br label %2
2:
  %3 = phi i8 [ %1, %0 ], [ %23, %22 ]
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %9, label %5
5:
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %7 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %8 = icmp eq i16 %6, %7
  br i1 %8, label %9, label %10
9:
  ret void
10:
  %11 = add i16 %6, -3
  store i16 %11, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %16, label %14
14:
  call void @"kit_rules::text::signs::put::<rules::Z80>"(i16 %11, i8 32)
  %15 = add i8 %3, -1
  br label %16
16:
  %17 = phi i8 [ %3, %10 ], [ %15, %14 ]
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %19 = inttoptr i16 %18 to ptr
  %20 = load i8, ptr %19, align 1
  %21 = icmp slt i8 %20, 0
  br i1 %21, label %24, label %22
22:
  %23 = phi i8 [ %28, %24 ], [ %17, %16 ]
  br label %2
24:
  %25 = and i8 %20, 127
  call void @hide_line(i8 %25)
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1, !range !{i8 0, i8 2}
  %27 = trunc nuw i8 %26 to i1
  %28 = select i1 %27, i8 0, i8 %17
  br label %22
}

define internal void @"kit_rules::tiles::act::<rules::Z80>"(i8 %0, i8 %1) #1 {
  %3 = call i32 @get_tile(i8 %0, i8 %1)
  %4 = trunc i32 %3 to i16
  %5 = lshr i32 %3, 16
  %6 = trunc i32 %5 to i8
  %7 = lshr i32 %3, 24
  %8 = trunc nuw i32 %7 to i8
  store i8 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  store i16 %4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 33), align 1
  store i8 %8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 35), align 1
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 219), align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %14, label %11
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 33), align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %19
14:
  %15 = icmp ne i32 %7, 0
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 148), align 1
  %17 = trunc nuw i8 %16 to i1
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %103, label %101
19:
  %20 = icmp eq i8 %6, 0
  br i1 %20, label %422, label %21
21:
  %22 = add i8 %6, -1
  %23 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %24 = trunc nuw i8 %23 to i1
  %25 = select i1 %24, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %26 = zext i8 %22 to i16
  %27 = mul nuw nsw i16 %26, 7
  %28 = add i16 %25, %27
  %29 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %30 = and i16 %29, 8192
  %31 = icmp eq i16 %30, 0
  br i1 %31, label %38, label %32
32:
  %33 = inttoptr i16 %28 to ptr
  %34 = load i8, ptr %33, align 1
  %35 = icmp eq i8 %34, 13
  %36 = icmp eq i8 %12, 16
  %37 = and i1 %36, %35
  br i1 %37, label %45, label %38
38:
  %39 = and i16 %29, 4096
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %422, label %41
41:
  %42 = inttoptr i16 %28 to ptr
  %43 = load i8, ptr %42, align 1
  %44 = icmp eq i8 %43, 12
  br i1 %44, label %83, label %422
45:
  %46 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %47 = trunc nuw i8 %46 to i1
  %48 = icmp ne i8 %1, 0
  %49 = and i1 %48, %47
  br i1 %49, label %53, label %50
50:
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %52 = call i1 @"kit_rules::tiles::blocks::set_out::<rules::Z80>"(i8 %0, i8 %1, i8 %51, i8 -128)
  br i1 %52, label %74, label %422
53:
  %54 = add i8 %1, -1
  %55 = call i32 @get_tile(i8 %0, i8 %54)
  %56 = lshr i32 %55, 16
  %57 = trunc i32 %56 to i8
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %50, label %59
59:
  %60 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %61 = and i16 %60, 8192
  %62 = icmp eq i16 %61, 0
  br i1 %62, label %50, label %63
63:
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %65 = trunc nuw i8 %64 to i1
  %66 = select i1 %65, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %67 = add i8 %57, -1
  %68 = zext i8 %67 to i16
  %69 = mul nuw nsw i16 %68, 7
  %70 = add i16 %66, %69
  %71 = inttoptr i16 %70 to ptr
  %72 = load i8, ptr %71, align 1
  %73 = icmp eq i8 %72, 13
  br i1 %73, label %422, label %50
74:
  %75 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 33), align 1
  store i16 %75, ptr getelementptr nuw (i8, ptr @"kit_works", i16 199), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_works", i16 203), align 1
  %76 = add i16 %28, 3
  %77 = inttoptr i16 %76 to ptr
  %78 = load i16, ptr %77, align 1
  store i16 %78, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 49), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1
  %79 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %28, i8 %0, i8 %1)
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 160), align 1, !range !{i8 0, i8 2}
  %81 = trunc nuw i8 %80 to i1
  br i1 %81, label %82, label %422
82:
  call void @kit_on_push()
  br label %422
83:
  %84 = add i16 %28, 1
  %85 = inttoptr i16 %84 to ptr
  %86 = load i8, ptr %85, align 1
  %87 = and i8 %86, %12
  %88 = icmp eq i8 %87, 0
  br i1 %88, label %422, label %89
89:
  %90 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %28, i8 %0, i8 %1)
  br i1 %90, label %91, label %422
91:
  %92 = add i16 %28, 3
  %93 = inttoptr i16 %92 to ptr
  %94 = load i16, ptr %93, align 1
  %95 = icmp eq i16 %94, 0
  br i1 %95, label %97, label %96
96:
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %94)
  br label %97
97:
  %98 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 157), align 1, !range !{i8 0, i8 2}
  %99 = trunc nuw i8 %98 to i1
  br i1 %99, label %100, label %422
100:
  call void @kit_on_break()
  br label %422
101:
  %102 = icmp eq i8 %6, 0
  br i1 %102, label %422, label %104
103:
  call void @kit_on_touch()
  br label %101
104:
  %105 = add i8 %6, -1
  %106 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %107 = trunc nuw i8 %106 to i1
  %108 = select i1 %107, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %109 = zext i8 %105 to i16
  %110 = mul nuw nsw i16 %109, 7
  %111 = add i16 %108, %110
  %112 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %113 = and i16 %112, 64
  %114 = icmp eq i16 %113, 0
  br i1 %114, label %119, label %115
115:
  %116 = inttoptr i16 %111 to ptr
  %117 = load i8, ptr %116, align 1
  %118 = icmp eq i8 %117, 6
  br i1 %118, label %126, label %119
119:
  %120 = and i16 %112, 128
  %121 = icmp eq i16 %120, 0
  br i1 %121, label %162, label %122
122:
  %123 = inttoptr i16 %111 to ptr
  %124 = load i8, ptr %123, align 1
  %125 = icmp eq i8 %124, 7
  br i1 %125, label %169, label %162
126:
  %127 = add i16 %111, 1
  %128 = inttoptr i16 %127 to ptr
  %129 = load i8, ptr %128, align 1
  %130 = and i8 %129, 3
  %131 = zext nneg i8 %130 to i16
  %132 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %131
  %133 = load i8, ptr %132, align 1
  %134 = icmp eq i8 %133, 0
  br i1 %134, label %422, label %135
135:
  %136 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %137 = and i8 %136, 64
  %138 = icmp eq i8 %137, 0
  br i1 %138, label %139, label %422
139:
  %140 = add i8 %133, -1
  store i8 %140, ptr %132, align 1
  %141 = call { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %129)
  %142 = extractvalue { i16, i16 } %141, 0
  %143 = trunc nuw i16 %142 to i1
  br i1 %143, label %144, label %147
144:
  %145 = extractvalue { i16, i16 } %141, 1
  store i16 %145, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  store i8 %129, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %146 = or disjoint i8 %136, 64
  store i8 %146, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %151
147:
  %148 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %149 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %150 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %111, i8 %148, i8 %149)
  br label %151
151:
  %152 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %153 = and i8 %152, 4
  %154 = icmp eq i8 %153, 0
  br i1 %154, label %158, label %155
155:
  %156 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %157 = or i8 %156, 4
  store i8 %157, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %158
158:
  %159 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 137), align 1, !range !{i8 0, i8 2}
  %160 = trunc nuw i8 %159 to i1
  br i1 %160, label %161, label %422
161:
  call void @kit_on_door()
  br label %422
162:
  %163 = and i16 %112, 256
  %164 = icmp eq i16 %163, 0
  br i1 %164, label %203, label %165
165:
  %166 = inttoptr i16 %111 to ptr
  %167 = load i8, ptr %166, align 1
  %168 = icmp eq i8 %167, 8
  br i1 %168, label %210, label %203
169:
  %170 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %171 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %172 = zext i8 %170 to i16
  %173 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %174 = and i8 %173, 15
  %175 = zext nneg i8 %174 to i16
  %176 = shl i16 %172, %175
  %177 = and i8 %173, 7
  %178 = shl nuw i8 1, %177
  %179 = zext i8 %178 to i16
  %180 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %181 = zext i8 %180 to i16
  %182 = sub nsw i16 %179, %181
  %183 = sdiv i16 %182, 2
  %184 = add i16 %183, %176
  %185 = zext i8 %171 to i16
  %186 = shl i16 %185, %175
  %187 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %188 = zext i8 %187 to i16
  %189 = sub nsw i16 %179, %188
  %190 = add i16 %189, %186
  %191 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  %192 = icmp eq i16 %184, %191
  %193 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %194 = icmp eq i16 %190, %193
  %195 = select i1 %192, i1 %194, i1 false
  br i1 %195, label %422, label %196
196:
  store i16 %184, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %190, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %197 = load i16, ptr @"kit_state", align 1
  %198 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  store i16 %197, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  store i16 %198, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  %199 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %111, i8 %170, i8 %171)
  %200 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 138), align 1, !range !{i8 0, i8 2}
  %201 = trunc nuw i8 %200 to i1
  br i1 %201, label %202, label %422
202:
  call void @kit_on_checkpoint()
  br label %422
203:
  %204 = and i16 %112, 32
  %205 = icmp eq i16 %204, 0
  br i1 %205, label %230, label %206
206:
  %207 = inttoptr i16 %111 to ptr
  %208 = load i8, ptr %207, align 1
  %209 = icmp eq i8 %208, 5
  br i1 %209, label %237, label %230
210:
  %211 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 74), align 1, !range !{i8 0, i8 2}
  %212 = trunc nuw i8 %211 to i1
  %213 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %214 = icmp eq i16 %213, 0
  %215 = xor i1 %212, true
  %216 = select i1 %215, i1 true, i1 %214
  %217 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %218 = icmp eq i8 %217, 1
  %219 = select i1 %216, i1 %218, i1 false
  br i1 %219, label %220, label %422
220:
  store i8 4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %221 = add i16 %111, 1
  %222 = inttoptr i16 %221 to ptr
  %223 = load i8, ptr %222, align 1
  %224 = icmp eq i8 %223, -1
  br i1 %224, label %226, label %225
225:
  store i8 %223, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  br label %226
226:
  %227 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 139), align 1, !range !{i8 0, i8 2}
  %228 = trunc nuw i8 %227 to i1
  br i1 %228, label %229, label %422
229:
  call void @kit_on_exit()
  br label %422
230:
  %231 = and i16 %112, 31
  %232 = icmp eq i16 %231, 0
  br i1 %232, label %260, label %233
233:
  %234 = inttoptr i16 %111 to ptr
  %235 = load i8, ptr %234, align 1
  %236 = icmp ult i8 %235, 5
  br i1 %236, label %267, label %260
237:
  %238 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %239 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %240 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %111, i8 %238, i8 %239)
  br i1 %240, label %241, label %422
241:
  %242 = add i16 %111, 1
  %243 = inttoptr i16 %242 to ptr
  %244 = load i8, ptr %243, align 1
  %245 = and i8 %244, 3
  %246 = zext nneg i8 %245 to i16
  %247 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %246
  %248 = load i8, ptr %247, align 1
  %249 = call i8 @llvm.uadd.sat.i8(i8 %248, i8 1)
  store i8 %249, ptr %247, align 1
  %250 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %251 = and i8 %250, 4
  %252 = icmp eq i8 %251, 0
  br i1 %252, label %256, label %253
253:
  %254 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %255 = or i8 %254, 4
  store i8 %255, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %256
256:
  %257 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 136), align 1, !range !{i8 0, i8 2}
  %258 = trunc nuw i8 %257 to i1
  br i1 %258, label %259, label %422
259:
  call void @kit_on_key()
  br label %422
260:
  %261 = and i16 %112, 1024
  %262 = icmp eq i16 %261, 0
  br i1 %262, label %355, label %263
263:
  %264 = inttoptr i16 %111 to ptr
  %265 = load i8, ptr %264, align 1
  %266 = icmp eq i8 %265, 10
  br i1 %266, label %353, label %355
267:
  %268 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %269 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %270 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %111, i8 %268, i8 %269)
  br i1 %270, label %271, label %422
271:
  %272 = add i16 %111, 3
  %273 = inttoptr i16 %272 to ptr
  %274 = load i16, ptr %273, align 1
  %275 = icmp eq i16 %274, 0
  br i1 %275, label %277, label %276
276:
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %274)
  br label %277
277:
  %278 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %279 = and i16 %278, 16
  %280 = icmp eq i16 %279, 0
  br i1 %280, label %284, label %281
281:
  %282 = load i8, ptr %234, align 1
  %283 = icmp eq i8 %282, 4
  br i1 %283, label %290, label %284
284:
  %285 = and i16 %278, 4
  %286 = icmp eq i16 %285, 0
  br i1 %286, label %310, label %287
287:
  %288 = load i8, ptr %234, align 1
  %289 = icmp eq i8 %288, 2
  br i1 %289, label %316, label %310
290:
  %291 = add i16 %111, 1
  %292 = inttoptr i16 %291 to ptr
  %293 = load i8, ptr %292, align 1
  %294 = and i8 %293, 127
  %295 = icmp slt i8 %293, 0
  %296 = lshr i8 %293, 7
  %297 = zext nneg i8 %296 to i16
  %298 = getelementptr nuw i8, ptr @"kit_moves", i16 %297
  %299 = load i8, ptr %298, align 1
  %300 = or i8 %299, %294
  store i8 %300, ptr %298, align 1
  br i1 %295, label %301, label %306
301:
  %302 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 204), align 1
  %303 = and i8 %302, %294
  %304 = icmp eq i8 %303, 0
  br i1 %304, label %306, label %305
305:
  store i8 %294, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 2), align 1
  br label %306
306:
  %307 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 156), align 1, !range !{i8 0, i8 2}
  %308 = trunc nuw i8 %307 to i1
  br i1 %308, label %309, label %422
309:
  call void @kit_on_power()
  br label %422
310:
  %311 = and i16 %278, 8
  %312 = icmp eq i16 %311, 0
  br i1 %312, label %324, label %313
313:
  %314 = load i8, ptr %234, align 1
  %315 = icmp eq i8 %314, 3
  br i1 %315, label %330, label %324
316:
  %317 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %318 = icmp ult i8 %317, 9
  %319 = zext i1 %318 to i8
  %320 = add i8 %317, %319
  store i8 %320, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %321 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %322 = and i8 %321, 2
  %323 = icmp eq i8 %322, 0
  br i1 %323, label %349, label %345
324:
  %325 = and i16 %278, 1
  %326 = icmp eq i16 %325, 0
  br i1 %326, label %349, label %327
327:
  %328 = load i8, ptr %234, align 1
  %329 = icmp eq i8 %328, 0
  br i1 %329, label %339, label %349
330:
  %331 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %332 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  %333 = icmp ult i8 %331, %332
  %334 = zext i1 %333 to i8
  %335 = add i8 %331, %334
  store i8 %335, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %336 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %337 = and i8 %336, 1
  %338 = icmp eq i8 %337, 0
  br i1 %338, label %349, label %345
339:
  %340 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %341 = call i16 @llvm.usub.sat.i16(i16 %340, i16 1)
  store i16 %341, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %342 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %343 = and i8 %342, 16
  %344 = icmp eq i8 %343, 0
  br i1 %344, label %349, label %345
345:
  %346 = phi i8 [ 1, %330 ], [ 2, %316 ], [ 16, %339 ]
  %347 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %348 = or i8 %347, %346
  store i8 %348, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %349
349:
  %350 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 135), align 1, !range !{i8 0, i8 2}
  %351 = trunc nuw i8 %350 to i1
  br i1 %351, label %352, label %422
352:
  call void @kit_on_pickup()
  br label %422
353:
  %354 = call i1 @"kit_rules::tiles::is_trodden::<rules::Z80>"(i16 %111)
  br i1 %354, label %362, label %355
355:
  %356 = and i16 %112, 2048
  %357 = icmp eq i16 %356, 0
  br i1 %357, label %422, label %358
358:
  %359 = inttoptr i16 %111 to ptr
  %360 = load i8, ptr %359, align 1
  %361 = icmp eq i8 %360, 11
  br i1 %361, label %366, label %422
362:
  %363 = add i16 %111, 3
  %364 = inttoptr i16 %363 to ptr
  %365 = load i16, ptr %364, align 1
  store i16 %365, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 38), align 1
  br label %422
366:
  %367 = call i1 @"kit_rules::tiles::is_trodden::<rules::Z80>"(i16 %111)
  br i1 %367, label %368, label %422
368:
  %369 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %370 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %371 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1, !range !{i8 0, i8 2}
  %372 = trunc nuw i8 %371 to i1
  br i1 %372, label %373, label %388
373:
  %374 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %375 = icmp eq i8 %374, 0
  br i1 %375, label %378, label %376
376:
  %377 = urem i8 %369, %374
  br label %378
378:
  %379 = phi i8 [ %377, %376 ], [ 0, %373 ]
  %380 = sub i8 %369, %379
  %381 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  %382 = icmp eq i8 %381, 0
  br i1 %382, label %385, label %383
383:
  %384 = urem i8 %370, %381
  br label %385
385:
  %386 = phi i8 [ %384, %383 ], [ 0, %378 ]
  %387 = sub i8 %370, %386
  br label %388
388:
  %389 = phi i8 [ %387, %385 ], [ %370, %368 ]
  %390 = phi i8 [ %380, %385 ], [ %369, %368 ]
  %391 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 33), align 1
  %392 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 3), align 1
  %393 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 4), align 1
  br label %394
394:
  %395 = phi i8 [ %392, %388 ], [ %421, %411 ]
  %396 = icmp eq i8 %395, %393
  br i1 %396, label %397, label %411
397:
  %398 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 2), align 1
  %399 = sub i8 %393, %398
  %400 = icmp eq i8 %399, 32
  br i1 %400, label %422, label %401
401:
  %402 = and i8 %393, 31
  %403 = zext nneg i8 %402 to i16
  %404 = getelementptr nuw { i8, i8 }, ptr getelementptr nuw (i8, ptr @"kit_works", i16 5), i16 %403
  store i8 %390, ptr %404, align 1
  %405 = getelementptr nuw i8, ptr %404, i16 1
  store i8 %389, ptr %405, align 1
  %406 = getelementptr nuw i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 69), i16 %403
  store i16 %391, ptr %406, align 1
  %407 = load i16, ptr @"kit_works", align 1
  %408 = add i8 %393, 1
  %409 = getelementptr nuw i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 133), i16 %403
  store i16 %407, ptr %409, align 1
  store i8 %408, ptr getelementptr nuw (i8, ptr @"kit_works", i16 4), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1
  %410 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %111, i8 %390, i8 %389)
  br label %422
411:
  %412 = and i8 %395, 31
  %413 = zext nneg i8 %412 to i16
  %414 = getelementptr nuw { i8, i8 }, ptr getelementptr nuw (i8, ptr @"kit_works", i16 5), i16 %413
  %415 = load i8, ptr %414, align 1
  %416 = icmp eq i8 %415, %390
  %417 = getelementptr nuw i8, ptr %414, i16 1
  %418 = load i8, ptr %417, align 1
  %419 = icmp eq i8 %418, %389
  %420 = select i1 %416, i1 %419, i1 false
  %421 = add i8 %395, 1
  br i1 %420, label %422, label %394
422:
  ret void
}

define internal void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0) #5 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %3 = call i16 @llvm.uadd.sat.i16(i16 %2, i16 %0)
  store i16 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %5 = and i8 %4, 8
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %10, label %7
7:
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %9 = or i8 %8, 8
  store i8 %9, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %10
10:
  ret void
}

define internal void @"kit_rules::tiles::blocks::beside::<rules::Z80>"(ptr align 1 %0, i8 %1, i8 %2, i8 %3) #12 {
  switch i8 %3, label %5 [
    i8 1, label %7
    i8 2, label %12
    i8 4, label %14
  ]
5:
  %6 = icmp eq i8 %2, 0
  br i1 %6, label %24, label %28
7:
  %8 = load i8, ptr @"map_last", align 1
  %9 = icmp eq i8 %1, %8
  br i1 %9, label %24, label %10
10:
  %11 = add i8 %1, 1
  br label %19
12:
  %13 = icmp eq i8 %1, 0
  br i1 %13, label %24, label %26
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %16 = icmp eq i8 %2, %15
  br i1 %16, label %24, label %17
17:
  %18 = add i8 %2, 1
  br label %19
19:
  %20 = phi i8 [ %1, %17 ], [ %11, %10 ], [ %1, %28 ], [ %27, %26 ]
  %21 = phi i8 [ %18, %17 ], [ %2, %10 ], [ %29, %28 ], [ %2, %26 ]
  %22 = getelementptr nuw i8, ptr %0, i16 1
  store i8 %20, ptr %22, align 1
  %23 = getelementptr nuw i8, ptr %0, i16 2
  store i8 %21, ptr %23, align 1
  br label %24
24:
  %25 = phi i8 [ 0, %12 ], [ 0, %14 ], [ 0, %7 ], [ 0, %5 ], [ 1, %19 ]
  store i8 %25, ptr %0, align 1
  ret void
26:
  %27 = add i8 %1, -1
  br label %19
28:
  %29 = add i8 %2, -1
  br label %19
}

define internal void @"kit_rules::tiles::blocks::place_sprite::<rules::Z80>"() #5 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 197), align 1
  %2 = zext i8 %1 to i16
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %4 = and i8 %3, 15
  %5 = zext nneg i8 %4 to i16
  %6 = shl i16 %2, %5
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 198), align 1
  %8 = zext i8 %7 to i16
  %9 = shl i16 %8, %5
  %10 = load i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 201), align 1
  %11 = add i16 %10, 255
  %12 = lshr i16 %11, 8
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  switch i8 %13, label %14 [
    i8 1, label %16
    i8 2, label %18
    i8 4, label %20
  ]
14:
  %15 = add i16 %12, %9
  br label %22
16:
  %17 = sub i16 %6, %12
  br label %22
18:
  %19 = add i16 %12, %6
  br label %22
20:
  %21 = sub i16 %9, %12
  br label %22
22:
  %23 = phi i16 [ %15, %14 ], [ %9, %16 ], [ %9, %18 ], [ %21, %20 ]
  %24 = phi i16 [ %6, %14 ], [ %17, %16 ], [ %19, %18 ], [ %6, %20 ]
  store i16 %24, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 45), align 1
  store i16 %23, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 47), align 1
  ret void
}

define internal i1 @"kit_rules::tiles::blocks::set_out::<rules::Z80>"(i8 %0, i8 %1, i8 %2, i8 %3) #0 {
  %5 = alloca [3 x i8], align 1
  call void @"kit_rules::tiles::blocks::beside::<rules::Z80>"(ptr align 1 %5, i8 %0, i8 %1, i8 %2)
  %6 = load i8, ptr %5, align 1, !range !{i8 0, i8 2}
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %26
8:
  %9 = getelementptr nuw i8, ptr %5, i16 1
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr nuw i8, ptr %5, i16 2
  %12 = load i8, ptr %11, align 1
  %13 = call i8 @get_meaning(i8 %10, i8 %12)
  %14 = and i8 %13, %3
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %16, label %26
16:
  %17 = call i32 @get_tile(i8 %10, i8 %12)
  %18 = trunc i32 %17 to i16
  %19 = icmp eq i16 %18, -1
  br i1 %19, label %20, label %26
20:
  store i8 %10, ptr getelementptr nuw (i8, ptr @"kit_works", i16 197), align 1
  store i8 %12, ptr getelementptr nuw (i8, ptr @"kit_works", i16 198), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %22 = and i8 %21, 7
  %23 = shl nuw i8 1, %22
  %24 = zext i8 %23 to i16
  %25 = shl nuw i16 %24, 8
  store i16 %25, ptr getelementptr nuw (i8, ptr @"kit_works", i16 201), align 1
  call void @"kit_rules::tiles::blocks::place_sprite::<rules::Z80>"()
  br label %27
26:
  br label %27
27:
  %28 = phi i1 [ false, %26 ], [ true, %20 ]
  ret i1 %28
}

define internal i1 @"kit_rules::tiles::checkpoint::fits::<rules::Z80>"() #0 {
  %1 = load i16, ptr @"kit_state", align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %3 = add i8 %2, -1
  %4 = zext i8 %3 to i16
  %5 = add i16 %1, %4
  %6 = icmp ult i16 %5, %1
  br i1 %6, label %33, label %7
7:
  %8 = load i8, ptr @"map_last", align 1
  %9 = zext i8 %8 to i16
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %11 = and i8 %10, 15
  %12 = zext nneg i8 %11 to i16
  %13 = shl i16 %9, %12
  %14 = and i8 %10, 7
  %15 = shl nuw i8 1, %14
  %16 = zext i8 %15 to i16
  %17 = add i16 %13, %16
  %18 = icmp ult i16 %5, %17
  br i1 %18, label %19, label %33
19:
  %20 = trunc i16 %1 to i8
  %21 = lshr i16 %1, 8
  %22 = trunc nuw i16 %21 to i8
  %23 = shl nsw i8 -1, %14
  %24 = and i8 %23, %20
  %25 = or i8 %24, %22
  %26 = call i8 @llvm.fshr.i8(i8 %25, i8 %25, i8 %10)
  %27 = trunc i16 %5 to i8
  %28 = lshr i16 %5, 8
  %29 = trunc nuw i16 %28 to i8
  %30 = and i8 %23, %27
  %31 = or i8 %30, %29
  %32 = call i8 @llvm.fshr.i8(i8 %31, i8 %31, i8 %10)
  br label %33
33:
  %34 = phi i8 [ undef, %7 ], [ %32, %19 ], [ undef, %0 ]
  %35 = phi i8 [ undef, %7 ], [ %26, %19 ], [ undef, %0 ]
  %36 = phi i1 [ false, %7 ], [ true, %19 ], [ false, %0 ]
  %37 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %39 = add i8 %38, -1
  %40 = zext i8 %39 to i16
  %41 = add i16 %37, %40
  %42 = icmp ult i16 %41, %37
  br i1 %42, label %84, label %43
43:
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %45 = zext i8 %44 to i16
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %47 = and i8 %46, 15
  %48 = zext nneg i8 %47 to i16
  %49 = shl i16 %45, %48
  %50 = and i8 %46, 7
  %51 = shl nuw i8 1, %50
  %52 = zext i8 %51 to i16
  %53 = add i16 %49, %52
  %54 = icmp ult i16 %41, %53
  br i1 %54, label %55, label %84
55:
  %56 = shl nsw i8 -1, %50
  %57 = trunc i16 %41 to i8
  %58 = lshr i16 %41, 8
  %59 = trunc nuw i16 %58 to i8
  %60 = and i8 %56, %57
  %61 = or i8 %60, %59
  %62 = call i8 @llvm.fshr.i8(i8 %61, i8 %61, i8 %46)
  br i1 %36, label %63, label %84
63:
  %64 = trunc i16 %37 to i8
  %65 = and i8 %56, %64
  %66 = lshr i16 %37, 8
  %67 = trunc nuw i16 %66 to i8
  %68 = or i8 %65, %67
  %69 = call i8 @llvm.fshr.i8(i8 %68, i8 %68, i8 %46)
  br label %70
70:
  %71 = phi i8 [ %83, %82 ], [ %69, %63 ]
  br label %72
72:
  %73 = phi i8 [ %81, %80 ], [ %35, %70 ]
  %74 = call i8 @get_meaning(i8 %73, i8 %71)
  %75 = icmp sgt i8 %74, -1
  br i1 %75, label %76, label %84
76:
  %77 = icmp eq i8 %73, %34
  br i1 %77, label %78, label %80
78:
  %79 = icmp eq i8 %71, %62
  br i1 %79, label %84, label %82
80:
  %81 = add i8 %73, 1
  br label %72
82:
  %83 = add i8 %71, 1
  br label %70
84:
  %85 = phi i1 [ false, %43 ], [ false, %55 ], [ false, %33 ], [ false, %72 ], [ true, %78 ]
  ret i1 %85
}

define internal i16 @"kit_rules::tiles::crumbling::age::<rules::Z80>"(i8 %0) #3 {
  %2 = load i16, ptr @"kit_works", align 1
  %3 = and i8 %0, 31
  %4 = zext nneg i8 %3 to i16
  %5 = getelementptr nuw i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 133), i16 %4
  %6 = load i16, ptr %5, align 1
  %7 = sub i16 %2, %6
  ret i16 %7
}

define internal i1 @"kit_rules::tiles::is_trodden::<rules::Z80>"(i16 %0) #4 {
  %2 = add i16 %0, 1
  %3 = inttoptr i16 %2 to ptr
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %6, label %23
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %8 = add i8 %7, -1
  %9 = zext i8 %8 to i16
  %10 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %11 = add i16 %10, %9
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %13 = trunc i16 %11 to i8
  %14 = lshr i16 %11, 8
  %15 = trunc nuw i16 %14 to i8
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %17 = and i8 %16, 7
  %18 = shl nsw i8 -1, %17
  %19 = and i8 %18, %13
  %20 = or i8 %19, %15
  %21 = call i8 @llvm.fshr.i8(i8 %20, i8 %20, i8 %16)
  %22 = icmp ugt i8 %12, %21
  br label %23
23:
  %24 = phi i1 [ %22, %6 ], [ true, %1 ]
  ret i1 %24
}

define internal i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %0, i8 %1) #4 {
  %3 = load i16, ptr @"kit_state", align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %5 = add i8 %4, -1
  %6 = zext i8 %5 to i16
  %7 = add i16 %3, %6
  %8 = trunc i16 %3 to i8
  %9 = lshr i16 %3, 8
  %10 = trunc nuw i16 %9 to i8
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %12 = and i8 %11, 7
  %13 = shl nsw i8 -1, %12
  %14 = and i8 %13, %8
  %15 = or i8 %14, %10
  %16 = call i8 @llvm.fshr.i8(i8 %15, i8 %15, i8 %11)
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1, !range !{i8 0, i8 2}
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %19, label %22
19:
  %20 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %21 = add i8 %20, -1
  br label %22
22:
  %23 = phi i8 [ %21, %19 ], [ 0, %2 ]
  %24 = add i8 %23, %0
  %25 = icmp ugt i8 %16, %24
  br i1 %25, label %61, label %26
26:
  %27 = trunc i16 %7 to i8
  %28 = lshr i16 %7, 8
  %29 = trunc nuw i16 %28 to i8
  %30 = and i8 %13, %27
  %31 = or i8 %30, %29
  %32 = call i8 @llvm.fshr.i8(i8 %31, i8 %31, i8 %11)
  %33 = icmp ugt i8 %0, %32
  br i1 %33, label %61, label %34
34:
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %37 = add i8 %36, -1
  %38 = zext i8 %37 to i16
  %39 = add i16 %35, %38
  %40 = trunc i16 %35 to i8
  %41 = lshr i16 %35, 8
  %42 = trunc nuw i16 %41 to i8
  %43 = and i8 %13, %40
  %44 = or i8 %43, %42
  %45 = call i8 @llvm.fshr.i8(i8 %44, i8 %44, i8 %11)
  br i1 %18, label %46, label %49
46:
  %47 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  %48 = add i8 %47, -1
  br label %49
49:
  %50 = phi i8 [ %48, %46 ], [ 0, %34 ]
  %51 = add i8 %50, %1
  %52 = icmp ugt i8 %45, %51
  br i1 %52, label %61, label %53
53:
  %54 = trunc i16 %39 to i8
  %55 = lshr i16 %39, 8
  %56 = trunc nuw i16 %55 to i8
  %57 = and i8 %13, %54
  %58 = or i8 %57, %56
  %59 = call i8 @llvm.fshr.i8(i8 %58, i8 %58, i8 %11)
  %60 = icmp ule i8 %1, %59
  br label %61
61:
  %62 = phi i1 [ false, %49 ], [ false, %26 ], [ %60, %53 ], [ false, %22 ]
  ret i1 %62
}

define internal { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %0) #11 {
  %2 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 8) to ptr), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1
  %5 = trunc nuw i8 %4 to i1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  br label %7
7:
  %8 = phi i16 [ %2, %1 ], [ %25, %22 ]
  %9 = inttoptr i16 %8 to ptr
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, -1
  br i1 %11, label %17, label %12
12:
  %13 = add i16 %8, 1
  %14 = inttoptr i16 %13 to ptr
  %15 = load i8, ptr %14, align 1
  %16 = icmp eq i8 %10, %0
  br label %22
17:
  %18 = phi i16 [ %13, %41 ], [ undef, %7 ]
  %19 = phi i16 [ 1, %41 ], [ 0, %7 ]
  %20 = insertvalue { i16, i16 } poison, i16 %19, 0
  %21 = insertvalue { i16, i16 } %20, i16 %18, 1
  ret { i16, i16 } %21
22:
  %23 = phi i8 [ %15, %12 ], [ %47, %46 ]
  %24 = phi i16 [ %8, %12 ], [ %25, %46 ]
  %25 = add i16 %24, 2
  %26 = icmp eq i8 %23, 0
  br i1 %26, label %7, label %27
27:
  %28 = inttoptr i16 %25 to ptr
  %29 = load i8, ptr %28, align 1
  %30 = add i16 %24, 3
  %31 = inttoptr i16 %30 to ptr
  %32 = load i8, ptr %31, align 1
  br i1 %5, label %33, label %37
33:
  %34 = sub i8 %3, %29
  %35 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %36 = icmp ult i8 %34, %35
  br i1 %36, label %39, label %46
37:
  %38 = icmp eq i8 %3, %29
  br i1 %38, label %41, label %46
39:
  %40 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  br label %41
41:
  %42 = phi i8 [ %40, %39 ], [ 1, %37 ]
  %43 = sub i8 %6, %32
  %44 = icmp ult i8 %43, %42
  %45 = and i1 %16, %44
  br i1 %45, label %17, label %46
46:
  %47 = add i8 %23, -1
  br label %22
}

define internal void @"kit_rules::tiles::memory::go_through::<rules::Z80>"() #0 {
  %1 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 17) to ptr), align 1
  br label %2
2:
  %3 = phi i8 [ 0, %0 ], [ %25, %24 ]
  %4 = phi i16 [ %1, %0 ], [ %26, %24 ]
  %5 = phi i16 [ 0, %0 ], [ %27, %24 ]
  %6 = inttoptr i16 %4 to ptr
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  %9 = add i16 %4, 1
  br i1 %8, label %10, label %14
10:
  %11 = inttoptr i16 %9 to ptr
  %12 = load i8, ptr %11, align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %17, label %18
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1, !range !{i8 0, i8 2}
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %28, label %36
17:
  ret void
18:
  %19 = add i16 %4, 2
  %20 = inttoptr i16 %19 to ptr
  %21 = load i16, ptr %20, align 1
  %22 = add i16 %21, ptrtoint (ptr @"kit_memory" to i16)
  %23 = add i16 %4, 4
  br label %24
24:
  %25 = phi i8 [ %12, %18 ], [ %50, %46 ]
  %26 = phi i16 [ %23, %18 ], [ %47, %46 ]
  %27 = phi i16 [ %22, %18 ], [ %52, %46 ]
  br label %2
28:
  %29 = call i1 @"kit_rules::tiles::memory::has_gone::<rules::Z80>"(i16 %9)
  %30 = select i1 %29, i8 %3, i8 0
  %31 = inttoptr i16 %5 to ptr
  %32 = load i8, ptr %31, align 1
  %33 = xor i8 %3, -1
  %34 = and i8 %32, %33
  %35 = or i8 %34, %30
  store i8 %35, ptr %31, align 1
  br label %36
36:
  %37 = inttoptr i16 %5 to ptr
  br label %38
38:
  %39 = phi i8 [ 0, %36 ], [ %43, %58 ]
  %40 = phi i16 [ %9, %36 ], [ %59, %58 ]
  %41 = icmp ult i8 %39, %7
  br i1 %41, label %42, label %46
42:
  %43 = add nuw i8 %39, 1
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1, !range !{i8 0, i8 2}
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %58, label %53
46:
  %47 = phi i16 [ %40, %38 ]
  %48 = shl i8 %3, 1
  %49 = icmp eq i8 %48, 0
  %50 = call i8 @llvm.umax.i8(i8 %48, i8 1)
  %51 = zext i1 %49 to i16
  %52 = add i16 %5, %51
  br label %24
53:
  %54 = load i8, ptr %37, align 1
  %55 = and i8 %54, %3
  %56 = icmp eq i8 %55, 0
  br i1 %56, label %58, label %57
57:
  call void @"kit_rules::tiles::memory::take_away::<rules::Z80>"(i16 %40)
  br label %58
58:
  %59 = add i16 %40, 3
  br label %38
}

define internal i1 @"kit_rules::tiles::memory::has_gone::<rules::Z80>"(i16 %0) #0 {
  %2 = add i16 %0, 2
  %3 = inttoptr i16 %2 to ptr
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  %6 = inttoptr i16 %0 to ptr
  br i1 %5, label %7, label %12
7:
  %8 = load i16, ptr %6, align 1
  %9 = inttoptr i16 %8 to ptr
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, -1
  br label %21
12:
  %13 = load i8, ptr %6, align 1
  %14 = add i16 %0, 1
  %15 = inttoptr i16 %14 to ptr
  %16 = load i8, ptr %15, align 1
  %17 = call i32 @get_tile(i8 %13, i8 %16)
  %18 = lshr i32 %17, 16
  %19 = trunc i32 %18 to i8
  %20 = icmp ne i8 %4, %19
  br label %21
21:
  %22 = phi i1 [ %11, %7 ], [ %20, %12 ]
  ret i1 %22
}

define internal void @"kit_rules::tiles::memory::note_so_far::<rules::Z80>"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  %2 = icmp eq i16 %1, 0
  br i1 %2, label %3, label %4
3:
  ret void
4:
  %5 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %6 = and i16 %5, 576
  %7 = icmp eq i16 %6, 0
  br i1 %7, label %81, label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %10 = and i8 %9, 64
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %81, label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %15, label %20
15:
  %16 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %17 = inttoptr i16 %16 to ptr
  %18 = load i8, ptr %17, align 1
  store i8 %18, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %19 = add i16 %16, 1
  store i16 %19, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  br label %20
20:
  %21 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %22 = inttoptr i16 %21 to ptr
  %23 = load i8, ptr %22, align 1
  %24 = add i16 %21, 1
  %25 = inttoptr i16 %24 to ptr
  %26 = load i8, ptr %25, align 1
  %27 = call i32 @get_tile(i8 %23, i8 %26)
  %28 = lshr i32 %27, 16
  %29 = trunc i32 %28 to i8
  %30 = icmp eq i8 %29, 0
  br i1 %30, label %71, label %31
31:
  %32 = add i8 %29, -1
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %34 = trunc nuw i8 %33 to i1
  %35 = select i1 %34, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %36 = zext i8 %32 to i16
  %37 = mul nuw nsw i16 %36, 7
  %38 = add i16 %35, %37
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  %40 = icmp eq i8 %39, -1
  %41 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  br i1 %40, label %42, label %49
42:
  %43 = and i16 %41, 512
  %44 = icmp eq i16 %43, 0
  br i1 %44, label %71, label %45
45:
  %46 = inttoptr i16 %38 to ptr
  %47 = load i8, ptr %46, align 1
  %48 = icmp eq i8 %47, 9
  br i1 %48, label %61, label %71
49:
  %50 = and i16 %41, 64
  %51 = icmp eq i16 %50, 0
  br i1 %51, label %71, label %52
52:
  %53 = inttoptr i16 %38 to ptr
  %54 = load i8, ptr %53, align 1
  %55 = icmp eq i8 %54, 6
  br i1 %55, label %56, label %71
56:
  %57 = add i16 %38, 1
  %58 = inttoptr i16 %57 to ptr
  %59 = load i8, ptr %58, align 1
  %60 = icmp eq i8 %59, %39
  br i1 %60, label %61, label %71
61:
  %62 = add i16 %38, 2
  %63 = inttoptr i16 %62 to ptr
  %64 = load i8, ptr %63, align 1
  %65 = and i8 %64, 2
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %69, label %67
67:
  %68 = call i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %23, i8 %26)
  br i1 %68, label %81, label %69
69:
  %70 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %38, i8 %23, i8 %26)
  br label %71
71:
  %72 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %73 = add i16 %72, 2
  store i16 %73, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %75 = add i8 %74, -1
  store i8 %75, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %76 = icmp eq i8 %75, 0
  br i1 %76, label %78, label %77
77:
  br label %4
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %80 = and i8 %79, -65
  store i8 %80, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %77
81:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1
  call void @"kit_rules::tiles::memory::go_through::<rules::Z80>"()
  br label %3
}

define internal void @"kit_rules::tiles::memory::take_away::<rules::Z80>"(i16 %0) #0 {
  %2 = add i16 %0, 2
  %3 = inttoptr i16 %2 to ptr
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %15, label %6
6:
  %7 = add i8 %4, -1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  %10 = select i1 %9, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %11 = zext i8 %7 to i16
  %12 = mul nuw nsw i16 %11, 7
  %13 = add i16 %10, %12
  %14 = call i1 @"kit_rules::tiles::memory::has_gone::<rules::Z80>"(i16 %0)
  br i1 %14, label %19, label %20
15:
  %16 = inttoptr i16 %0 to ptr
  %17 = load i16, ptr %16, align 1
  %18 = inttoptr i16 %17 to ptr
  store i8 -1, ptr %18, align 1
  br label %19
19:
  ret void
20:
  %21 = inttoptr i16 %0 to ptr
  %22 = load i8, ptr %21, align 1
  %23 = add i16 %0, 1
  %24 = inttoptr i16 %23 to ptr
  %25 = load i8, ptr %24, align 1
  %26 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %13, i8 %22, i8 %25)
  %27 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %28 = and i16 %27, 1
  %29 = icmp eq i16 %28, 0
  br i1 %29, label %19, label %30
30:
  %31 = inttoptr i16 %13 to ptr
  %32 = load i8, ptr %31, align 1
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %34, label %19
34:
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %36 = call i16 @llvm.usub.sat.i16(i16 %35, i16 1)
  store i16 %36, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  br label %19
}

define internal i1 @"kit_rules::tiles::plates::is_open::<rules::Z80>"(i16 %0) #0 {
  %2 = inttoptr i16 %0 to ptr
  %3 = load i8, ptr %2, align 1
  %4 = add i16 %0, 1
  %5 = inttoptr i16 %4 to ptr
  %6 = load i8, ptr %5, align 1
  %7 = call i32 @get_tile(i8 %3, i8 %6)
  %8 = trunc i32 %7 to i16
  %9 = add i16 %0, 2
  %10 = inttoptr i16 %9 to ptr
  %11 = load i16, ptr %10, align 1
  %12 = icmp ne i16 %11, %8
  ret i1 %12
}

define internal void @"kit_rules::tiles::tend::<rules::Z80>"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %2 = and i16 %1, 8192
  %3 = icmp ne i16 %2, 0
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  %5 = icmp ne i8 %4, 0
  %6 = select i1 %3, i1 %5, i1 false
  %7 = and i16 %1, 2048
  %8 = icmp ne i16 %7, 0
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 2), align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 4), align 1
  %11 = icmp ne i8 %9, %10
  %12 = select i1 %8, i1 %11, i1 false
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 218), align 1
  %14 = and i8 %13, 16
  %15 = icmp ne i8 %14, 0
  %16 = load i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 204), align 1
  %17 = icmp ne i16 %16, 0
  %18 = select i1 %15, i1 %17, i1 false
  %19 = or i1 %6, %12
  %20 = select i1 %19, i1 true, i1 %18
  %21 = zext i1 %20 to i8
  store i8 %21, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 43), align 1
  br i1 %6, label %23, label %22
22:
  br i1 %12, label %53, label %50
23:
  %24 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %25 = trunc nuw i8 %24 to i1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 197), align 1
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 198), align 1
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 203), align 1
  %29 = trunc nuw i8 %28 to i1
  %30 = select i1 %25, i1 %29, i1 false
  %31 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 233), align 1
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 230), align 1
  %33 = select i1 %30, i16 %31, i16 %32
  %34 = load i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 201), align 1
  %35 = call i16 @llvm.usub.sat.i16(i16 %34, i16 %33)
  store i16 %35, ptr getelementptr nuw (i8, ptr @"kit_works", i16 201), align 1
  call void @"kit_rules::tiles::blocks::place_sprite::<rules::Z80>"()
  %36 = icmp ugt i16 %34, %33
  br i1 %36, label %22, label %37
37:
  br i1 %25, label %40, label %38
38:
  %39 = call i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %26, i8 %27)
  br i1 %39, label %22, label %47
40:
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %42 = icmp eq i8 %27, %41
  br i1 %42, label %45, label %43
43:
  %44 = call i1 @"kit_rules::tiles::blocks::set_out::<rules::Z80>"(i8 %26, i8 %27, i8 4, i8 -64)
  br i1 %44, label %46, label %38
45:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  br label %22
46:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_works", i16 203), align 1
  br label %22
47:
  %48 = load i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 199), align 1
  %49 = call i8 @change_tile(i8 %26, i8 %27, i16 %48)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 44), align 1
  br label %22
50:
  %51 = xor i1 %18, true
  %52 = or i1 %6, %51
  br i1 %52, label %108, label %109
53:
  %54 = load i16, ptr @"kit_works", align 1
  %55 = add i16 %54, 1
  store i16 %55, ptr @"kit_works", align 1
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 2), align 1
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 3), align 1
  %58 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 227), align 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_works", i16 4), align 1
  %60 = icmp eq i8 %57, %59
  br i1 %60, label %65, label %61
61:
  %62 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 225), align 1
  %63 = call i16 @"kit_rules::tiles::crumbling::age::<rules::Z80>"(i8 %57)
  %64 = icmp ult i16 %63, %62
  br i1 %64, label %65, label %69
65:
  %66 = icmp eq i16 %58, 0
  %67 = icmp eq i8 %56, %57
  %68 = or i1 %67, %66
  br i1 %68, label %105, label %72
69:
  %70 = add i8 %57, 1
  store i8 %70, ptr getelementptr nuw (i8, ptr @"kit_works", i16 3), align 1
  %71 = icmp eq i16 %58, 0
  br i1 %71, label %91, label %92
72:
  %73 = call i16 @"kit_rules::tiles::crumbling::age::<rules::Z80>"(i8 %56)
  %74 = icmp uge i16 %73, %58
  %75 = sub i8 %59, %56
  %76 = icmp eq i8 %75, 32
  %77 = or i1 %76, %74
  br i1 %77, label %78, label %105
78:
  %79 = and i8 %56, 31
  %80 = zext nneg i8 %79 to i16
  %81 = getelementptr nuw { i8, i8 }, ptr getelementptr nuw (i8, ptr @"kit_works", i16 5), i16 %80
  %82 = load i8, ptr %81, align 1
  %83 = getelementptr nuw i8, ptr %81, i16 1
  %84 = load i8, ptr %83, align 1
  %85 = call i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %82, i8 %84)
  br i1 %85, label %105, label %86
86:
  %87 = getelementptr nuw i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 69), i16 %80
  %88 = load i16, ptr %87, align 1
  %89 = call i8 @change_tile(i8 %82, i8 %84, i16 %88)
  %90 = add i8 %56, 1
  store i8 %90, ptr getelementptr nuw (i8, ptr @"kit_works", i16 2), align 1
  br label %108
91:
  store i8 %70, ptr getelementptr nuw (i8, ptr @"kit_works", i16 2), align 1
  br label %92
92:
  %93 = and i8 %57, 31
  %94 = zext nneg i8 %93 to i16
  %95 = getelementptr nuw { i8, i8 }, ptr getelementptr nuw (i8, ptr @"kit_works", i16 5), i16 %94
  %96 = load i8, ptr %95, align 1
  %97 = getelementptr nuw i8, ptr %95, i16 1
  %98 = load i8, ptr %97, align 1
  %99 = getelementptr nuw i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 69), i16 %94
  %100 = load i16, ptr %99, align 1
  store i8 %96, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  store i8 %98, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  store i16 %100, ptr getelementptr nuw (i8, ptr @"kit_state", i16 33), align 1
  %101 = call i8 @change_tile(i8 %96, i8 %98, i16 -1)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %102 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 157), align 1, !range !{i8 0, i8 2}
  %103 = trunc nuw i8 %102 to i1
  br i1 %103, label %104, label %108
104:
  call void @kit_on_break()
  br label %108
105:
  %106 = xor i1 %18, true
  %107 = or i1 %6, %106
  br i1 %107, label %108, label %109
108:
  ret void
109:
  %110 = load i16, ptr getelementptr nuw (i8, ptr @"kit_works", i16 204), align 1
  %111 = add i16 %110, 3
  %112 = inttoptr i16 %110 to ptr
  %113 = load i8, ptr %112, align 1
  %114 = zext i8 %113 to i16
  %115 = shl nuw nsw i16 %114, 1
  %116 = add i16 %115, %111
  %117 = add i16 %110, 2
  %118 = inttoptr i16 %117 to ptr
  %119 = load i8, ptr %118, align 1
  %120 = zext i8 %119 to i16
  %121 = shl nuw nsw i16 %120, 2
  %122 = add i16 %116, %121
  %123 = add i16 %122, -4
  %124 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %125 = trunc nuw i8 %124 to i1
  %126 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %127 = add i8 %126, -1
  %128 = lshr i8 %126, 1
  %129 = select i1 %125, i8 %127, i8 %128
  %130 = load i16, ptr @"kit_state", align 1
  %131 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %132 = lshr i8 %131, 1
  %133 = zext nneg i8 %132 to i16
  %134 = add i16 %130, %133
  %135 = trunc i16 %134 to i8
  %136 = lshr i16 %134, 8
  %137 = trunc nuw i16 %136 to i8
  %138 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %139 = and i8 %138, 7
  %140 = shl nsw i8 -1, %139
  %141 = and i8 %140, %135
  %142 = or i8 %141, %137
  %143 = call i8 @llvm.fshr.i8(i8 %142, i8 %142, i8 %138)
  %144 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %145 = zext i8 %129 to i16
  %146 = add i16 %144, %145
  %147 = trunc i16 %146 to i8
  %148 = lshr i16 %146, 8
  %149 = trunc nuw i16 %148 to i8
  %150 = and i8 %140, %147
  %151 = or i8 %150, %149
  %152 = call i8 @llvm.fshr.i8(i8 %151, i8 %151, i8 %138)
  br label %153
153:
  %154 = phi i16 [ %111, %109 ], [ %169, %168 ]
  %155 = icmp eq i16 %154, %116
  br i1 %155, label %178, label %156
156:
  %157 = inttoptr i16 %154 to ptr
  %158 = load i8, ptr %157, align 1
  %159 = add i16 %154, 1
  %160 = inttoptr i16 %159 to ptr
  %161 = load i8, ptr %160, align 1
  %162 = icmp ne i8 %158, %143
  %163 = icmp ne i8 %161, %152
  %164 = or i1 %162, %163
  br i1 %164, label %165, label %168
165:
  %166 = call i8 @get_meaning(i8 %158, i8 %161)
  %167 = icmp sgt i8 %166, -1
  br i1 %167, label %170, label %168
168:
  %169 = add i16 %154, 2
  br label %153
170:
  %171 = add i16 %110, 1
  %172 = inttoptr i16 %171 to ptr
  %173 = load i8, ptr %172, align 1
  %174 = icmp eq i8 %173, 0
  br i1 %174, label %178, label %175
175:
  %176 = call i1 @"kit_rules::tiles::plates::is_open::<rules::Z80>"(i16 %123)
  br i1 %176, label %177, label %178
177:
  br label %178
178:
  %179 = phi i16 [ 4, %175 ], [ 4, %170 ], [ -4, %177 ], [ -4, %153 ]
  %180 = phi i16 [ %116, %175 ], [ %116, %170 ], [ %123, %177 ], [ %123, %153 ]
  %181 = phi i1 [ false, %175 ], [ false, %170 ], [ true, %177 ], [ true, %153 ]
  %182 = phi i16 [ %123, %175 ], [ %123, %170 ], [ %116, %177 ], [ %116, %153 ]
  %183 = call i1 @"kit_rules::tiles::plates::is_open::<rules::Z80>"(i16 %182)
  %184 = xor i1 %181, %183
  br i1 %184, label %189, label %185
185:
  %186 = inttoptr i16 %122 to ptr
  %187 = load i8, ptr %186, align 1
  %188 = icmp eq i8 %187, 0
  br i1 %188, label %228, label %233
189:
  %190 = phi i16 [ %193, %189 ], [ %180, %178 ]
  %191 = call i1 @"kit_rules::tiles::plates::is_open::<rules::Z80>"(i16 %190)
  %192 = xor i1 %181, %191
  %193 = add i16 %190, %179
  br i1 %192, label %194, label %189
194:
  %195 = phi i16 [ %190, %189 ]
  %196 = inttoptr i16 %195 to ptr
  %197 = load i8, ptr %196, align 1
  %198 = add i16 %195, 1
  %199 = inttoptr i16 %198 to ptr
  %200 = load i8, ptr %199, align 1
  %201 = call i1 @"kit_rules::tiles::jobs::covers_tile::<rules::Z80>"(i8 %197, i8 %200)
  br i1 %201, label %185, label %202
202:
  %203 = call i32 @get_tile(i8 %197, i8 %200)
  %204 = lshr i32 %203, 16
  %205 = trunc i32 %204 to i8
  %206 = icmp ne i8 %205, 0
  %207 = and i1 %206, %181
  br i1 %207, label %208, label %217
208:
  %209 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1, !range !{i8 0, i8 2}
  %210 = trunc nuw i8 %209 to i1
  %211 = select i1 %210, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %212 = add i8 %205, -1
  %213 = zext i8 %212 to i16
  %214 = mul nuw nsw i16 %213, 7
  %215 = add i16 %211, %214
  %216 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %215, i8 %197, i8 %200)
  br i1 %216, label %223, label %185
217:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %218 = add i16 %195, 2
  %219 = inttoptr i16 %218 to ptr
  %220 = load i16, ptr %219, align 1
  %221 = call i8 @change_tile(i8 %197, i8 %200, i16 %220)
  %222 = icmp eq i8 %221, 0
  br i1 %222, label %223, label %185
223:
  %224 = icmp eq i16 %195, %180
  %225 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 140), align 1
  %226 = trunc nuw i8 %225 to i1
  %227 = select i1 %224, i1 %226, i1 false
  br i1 %227, label %235, label %108
228:
  %229 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 8) to ptr), align 1
  %230 = add i16 %229, -7
  %231 = inttoptr i16 %230 to ptr
  %232 = load i16, ptr %231, align 1
  br label %233
233:
  %234 = phi i16 [ %232, %228 ], [ %122, %185 ]
  store i16 %234, ptr getelementptr nuw (i8, ptr @"kit_works", i16 204), align 1
  br label %108
235:
  call void @kit_on_switch()
  br label %108
}

define internal void @"kit_rules::travel::leave::<rules::Z80>"(i16 %0) #9 {
  %2 = inttoptr i16 %0 to ptr
  %3 = load i8, ptr %2, align 1
  %4 = add i16 %0, 1
  %5 = inttoptr i16 %4 to ptr
  %6 = load i8, ptr %5, align 1
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  store i8 %6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 102), align 1
  store i8 7, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  ret void
}

define internal void @"kit_rules::travel::travel::<rules::Z80>"() #6 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %6
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %6, label %9
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1, !range !{i8 0, i8 2}
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %76, label %97
9:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %11 = icmp eq i8 %10, 1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %13 = trunc nuw i8 %12 to i1
  %14 = select i1 %11, i1 true, i1 %13
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %16 = icmp ne i8 %15, 0
  %17 = select i1 %14, i1 %16, i1 false
  br i1 %17, label %18, label %97
18:
  %19 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 15) to ptr), align 1
  %20 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %21 = load i16, ptr @"kit_state", align 1
  br label %22
22:
  %23 = phi i16 [ %19, %18 ], [ %34, %33 ]
  %24 = inttoptr i16 %23 to ptr
  %25 = load i8, ptr %24, align 1
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %97, label %27
27:
  %28 = and i8 %25, %4
  %29 = and i8 %28, 12
  %30 = icmp eq i8 %29, 0
  %31 = select i1 %30, i16 %20, i16 %21
  %32 = icmp eq i8 %28, 0
  br i1 %32, label %33, label %35
33:
  %34 = add i16 %23, 11
  br label %22
35:
  %36 = add i16 %23, 3
  %37 = inttoptr i16 %36 to ptr
  %38 = load i16, ptr %37, align 1
  %39 = icmp ugt i16 %38, %31
  br i1 %39, label %33, label %40
40:
  %41 = add i16 %23, 5
  %42 = inttoptr i16 %41 to ptr
  %43 = load i16, ptr %42, align 1
  %44 = icmp ugt i16 %31, %43
  br i1 %44, label %33, label %45
45:
  %46 = phi i16 [ %23, %40 ]
  %47 = phi ptr [ %24, %40 ]
  %48 = add i16 %46, 1
  call void @"kit_rules::travel::leave::<rules::Z80>"(i16 %48)
  %49 = load i16, ptr @"kit_state", align 1
  %50 = add i16 %46, 7
  %51 = inttoptr i16 %50 to ptr
  %52 = load i16, ptr %51, align 1
  %53 = add i16 %52, %49
  store i16 %53, ptr getelementptr nuw (i8, ptr @"kit_state", i16 42), align 1
  %54 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %55 = add i16 %46, 9
  %56 = inttoptr i16 %55 to ptr
  %57 = load i16, ptr %56, align 1
  %58 = add i16 %57, %54
  store i16 %58, ptr getelementptr nuw (i8, ptr @"kit_state", i16 44), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %59 = load i8, ptr @"kit_settings", align 1, !range !{i8 0, i8 2}
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %97
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %63 = icmp eq i8 %62, 3
  br i1 %63, label %64, label %65
64:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %65
65:
  %66 = phi i8 [ 1, %64 ], [ %62, %61 ]
  %67 = load i8, ptr %47, align 1
  %68 = icmp eq i8 %67, 8
  %69 = icmp eq i8 %66, 1
  %70 = and i1 %68, %69
  br i1 %70, label %71, label %97
71:
  %72 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  %73 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %74 = sub i16 0, %73
  %75 = call i16 @llvm.smin.i16(i16 %74, i16 %72)
  store i16 %75, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  br label %97
76:
  %77 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 103), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 103), align 1
  %78 = add i16 %77, 2
  %79 = inttoptr i16 %78 to ptr
  %80 = load i8, ptr %79, align 1
  %81 = icmp eq i8 %80, 0
  br i1 %81, label %82, label %85
82:
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  %84 = icmp eq i8 %83, 0
  br i1 %84, label %95, label %96
85:
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %87 = and i8 %86, %80
  %88 = icmp ne i8 %87, 0
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %90 = icmp eq i8 %89, 0
  %91 = select i1 %88, i1 %90, i1 false
  br i1 %91, label %95, label %92
92:
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  %94 = icmp eq i8 %93, 0
  br i1 %94, label %97, label %96
95:
  call void @"kit_rules::travel::leave::<rules::Z80>"(i16 %77)
  br label %97
96:
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  br label %97
97:
  ret void
}

define void @"kit_stand_still"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1, !range !{i8 0, i8 2}
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %46
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1, !range !{i8 0, i8 2}
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %11
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %9 = or i8 %8, %7
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %11, label %14
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1, !range !{i8 0, i8 2}
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %15, label %16
14:
  call void @"kit_rules::camera::follow::<rules::Z80>"()
  br label %11
15:
  call void @kit_follow_camera()
  br label %16
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %17, i16 %18)
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1, !range !{i8 0, i8 2}
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %22
21:
  call void @kit_draw_objects()
  br label %22
22:
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  %24 = icmp eq i16 %23, 0
  br i1 %24, label %26, label %25
25:
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 0)
  br label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %28 = icmp eq i8 %27, 5
  br i1 %28, label %30, label %29
29:
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  br label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1, !range !{i8 0, i8 2}
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %34
33:
  call void @kit_on_picture()
  br label %34
34:
  call void @show_picture()
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %36 = icmp eq i8 %35, 0
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
  %38 = trunc nuw i8 %37 to i1
  %39 = select i1 %36, i1 true, i1 %38
  br i1 %39, label %40, label %45
40:
  %41 = call i8 @read_input()
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  %43 = xor i8 %42, -1
  %44 = and i8 %41, %43
  store i8 %44, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  store i8 %41, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  store i8 %41, ptr getelementptr nuw (i8, ptr @"kit_state", i16 62), align 1
  br label %46
45:
  call void @kit_far_do_chore()
  br label %40
46:
  ret void
}

define i8 @"kit_stomp"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1, !range !{i8 0, i8 4}
  %2 = icmp eq i8 %1, 1
  br i1 %2, label %3, label %12
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1, !range !{i8 0, i8 8}
  %5 = icmp ne i8 %4, 1
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %7 = icmp slt i16 %6, 0
  %8 = select i1 %5, i1 true, i1 %7
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %8, i1 true, i1 %10
  br i1 %11, label %20, label %13
12:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %20
13:
  %14 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %15 = sub i16 0, %14
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %15)
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 161), align 1
  %17 = and i8 %16, 3
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %20, label %19
19:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 15), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_moves", i16 14), align 1
  br label %20
20:
  %21 = phi i8 [ 0, %12 ], [ 0, %3 ], [ 1, %13 ], [ 1, %19 ]
  ret i8 %21
}

define void @"kit_take_hit"() #1 {
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  ret void
}

define void @"kit_tend_tiles"() #1 {
  call void @"kit_rules::tiles::tend::<rules::Z80>"()
  ret void
}

define void @"kit_touch_sign"(i16 %0) #10 {
  store i16 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %3 = or i8 %2, -128
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  ret void
}

define i8 @"kit_touch_switch"(i16 %0) #1 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %3 = and i8 %2, 64
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %10
5:
  store i16 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %6 = or disjoint i8 %2, 64
  store i8 %6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 140), align 1, !range !{i8 0, i8 2}
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %10
9:
  call void @kit_on_switch()
  br label %10
10:
  %11 = lshr exact i8 %3, 6
  %12 = xor i8 %11, 1
  ret i8 %12
}

define void @"kit_travel"() #6 {
  call void @"kit_rules::travel::travel::<rules::Z80>"()
  ret void
}

define void @"kit_usual_colours"() #1 {
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  ret void
}

define void @"refresh_status"() #10 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %3 = or i8 %2, %1
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  ret void
}
