; Generated from crates/kit/z80/rules.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"camera_limits" = external global [2 x i16]
@"kit_hero_steps" = external global i8
@"kit_memory" = external global i8
@"kit_page_ending" = external global i8
@"kit_page_game_over" = external global i8
@"kit_page_paused" = external global i8
@"kit_page_status" = external global i8
@"kit_page_title" = external global i8
@"kit_platform" = external global { i8, i8, i8, i8, i8 }
@"kit_run_up" = external global i16
@"kit_settings" = external global <{ i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i8, i16, i16, i16, i16, i8, i8, i8, i8, i8, i8, i8, [10 x i16], i8, i16, i16, i16, [2 x { i8, i8, i8 }], i8, [2 x i16], i8, [2 x i16], i8, i8, i8, i8, i16, i8, i8, i8, i16, i8, i8, i8, i8, i8, i8, i8, i8, i16, i8, i8, i8, i8, i8, i8, i8, [4 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [25 x i8] }>
@"kit_state" = external global <{ i16, i16, i16, i8, i8, i8, i8, i8, i8, i16, i16, [4 x i8], i8, i8, i8, i16, i16, i16, i16, i8, i8, i16, i8, i8, i8, i16, i8, i8, i16, i16, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], i8, i8, { i8, i8 }, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], [2 x i8], i8, i16, i8, i8, i16, i16, i16, i8, i8, i16, i8, i8, i16, i8, i8, i8 }>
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

define void @"game_main"() #9 {
  store i16 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 149), align 1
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

define void @"kit_add_score"(i16 %0) #10 {
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0)
  ret void
}

define void @"kit_dismiss_sign"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1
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
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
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
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %19 = trunc nuw i8 %18 to i1
  %20 = select i1 %19, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %21 = zext i8 %17 to i16
  %22 = mul nuw nsw i16 %21, 7
  %23 = add i16 %20, %22
  %24 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %25 = and i16 %24, 256
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %34, label %27
27:
  %28 = inttoptr i16 %23 to ptr
  %29 = load i8, ptr %28, align 1
  %30 = icmp eq i8 %29, 8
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1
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
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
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
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %23
22:
  call void @kit_on_status()
  br label %23
23:
  ret void
}

define void @"kit_print_title"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_title" to i16), i8 -1)
  br label %4
4:
  ret void
}

define internal void @"kit_rules::camera::follow_hero::<rules::Z80>"() #4 {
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
  %30 = load i8, ptr @"kit_settings", align 1
  %31 = trunc nuw i8 %30 to i1
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %33 = icmp ne i8 %32, 1
  %34 = select i1 %31, i1 %33, i1 false
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %36 = select i1 %34, i8 %35, i8 0
  %37 = add i8 %36, %29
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

define internal void @"kit_rules::camera::steer::<rules::Z80>"() #5 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %5 = or i8 %4, %3
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %7 = and i8 %6, 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %48, label %9
9:
  %10 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 55), align 1
  %11 = icmp ne i16 %10, 0
  br i1 %11, label %12, label %19
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 60), align 1
  %14 = zext i8 %13 to i16
  %15 = add i16 %10, %14
  %16 = trunc i16 %15 to i8
  %17 = lshr i16 %15, 8
  %18 = trunc nuw i16 %17 to i8
  store i8 %16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 60), align 1
  br label %19
19:
  %20 = phi i8 [ %18, %12 ], [ undef, %9 ]
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %22 = and i8 %21, 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %34
24:
  %25 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %26 = lshr i16 %25, 8
  %27 = trunc nuw i16 %26 to i8
  %28 = add i8 %27, 1
  %29 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %30 = call i8 @llvm.uadd.sat.i8(i8 %20, i8 %28)
  %31 = select i1 %11, i8 %30, i8 undef
  %32 = call i16 @"kit_rules::camera::toward"(i16 %1, i16 %29, i1 %11, i8 %31)
  %33 = icmp eq i16 %32, %29
  br i1 %33, label %43, label %45
34:
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 51), align 1
  %36 = load i16, ptr @"camera_limits", align 2
  %37 = icmp ugt i16 %35, %36
  br i1 %37, label %38, label %40
38:
  %39 = call i16 @"kit_rules::grid::outside"(i16 %35, i16 %36)
  br label %40
40:
  %41 = phi i16 [ %39, %38 ], [ %35, %34 ]
  %42 = call i16 @"kit_rules::camera::toward"(i16 %1, i16 %41, i1 %11, i8 %20)
  br label %45
43:
  %44 = and i8 %6, -2
  store i8 %44, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  br label %45
45:
  %46 = phi i8 [ %6, %40 ], [ %44, %43 ], [ %6, %24 ]
  %47 = phi i16 [ %42, %40 ], [ %29, %43 ], [ %32, %24 ]
  store i16 %47, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  br label %48
48:
  %49 = phi i8 [ %6, %0 ], [ %46, %45 ]
  %50 = and i8 %49, 2
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %90, label %52
52:
  %53 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 57), align 1
  %54 = icmp ne i16 %53, 0
  br i1 %54, label %55, label %62
55:
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 61), align 1
  %57 = zext i8 %56 to i16
  %58 = add i16 %53, %57
  %59 = trunc i16 %58 to i8
  %60 = lshr i16 %58, 8
  %61 = trunc nuw i16 %60 to i8
  store i8 %59, ptr getelementptr nuw (i8, ptr @"kit_state", i16 61), align 1
  br label %62
62:
  %63 = phi i8 [ %61, %55 ], [ undef, %52 ]
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %65 = and i8 %64, 2
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %67, label %77
67:
  %68 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %69 = lshr i16 %68, 8
  %70 = trunc nuw i16 %69 to i8
  %71 = add i8 %70, 1
  %72 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %73 = call i8 @llvm.uadd.sat.i8(i8 %63, i8 %71)
  %74 = select i1 %54, i8 %73, i8 undef
  %75 = call i16 @"kit_rules::camera::toward"(i16 %2, i16 %72, i1 %54, i8 %74)
  %76 = icmp eq i16 %75, %72
  br i1 %76, label %86, label %88
77:
  %78 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 53), align 1
  %79 = load i16, ptr getelementptr nuw (i8, ptr @"camera_limits", i16 2), align 2
  %80 = icmp ugt i16 %78, %79
  br i1 %80, label %81, label %83
81:
  %82 = call i16 @"kit_rules::grid::outside"(i16 %78, i16 %79)
  br label %83
83:
  %84 = phi i16 [ %82, %81 ], [ %78, %77 ]
  %85 = call i16 @"kit_rules::camera::toward"(i16 %2, i16 %84, i1 %54, i8 %63)
  br label %88
86:
  %87 = and i8 %49, -3
  store i8 %87, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  br label %88
88:
  %89 = phi i16 [ %85, %83 ], [ %72, %86 ], [ %75, %67 ]
  store i16 %89, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %90
90:
  ret void
}

define internal i16 @"kit_rules::camera::toward"(i16 %0, i16 %1, i1 %2, i8 %3) #15 {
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

define internal void @"kit_rules::flow::begin_life::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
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
  %12 = and i16 %11, 64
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
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %51, label %52
51:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 103), align 1
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 105), align 1
  br label %52
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %54 = trunc nuw i8 %53 to i1
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  %56 = trunc nuw i8 %55 to i1
  %57 = select i1 %54, i1 %56, i1 false
  br i1 %57, label %68, label %58
58:
  %59 = load i8, ptr @"kit_settings", align 1
  %60 = trunc nuw i8 %59 to i1
  %61 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  %62 = zext i1 %61 to i8
  store i8 %62, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %63 = select i1 %60, i8 1, i8 4
  store i8 %63, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_state", i16 66), i8 0, i64 7, i1 false)
  %64 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  %65 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  %66 = select i1 %60, i16 %64, i16 %65
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %66)
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  store i8 %67, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %68
68:
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 57), align 1
  %70 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 60), align 1
  %71 = load i16, ptr @"kit_state", align 1
  %72 = trunc i16 %71 to i8
  %73 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %74 = trunc i16 %73 to i8
  store i8 %72, ptr getelementptr nuw (i8, ptr @"kit_state", i16 86), align 1
  store i8 %74, ptr getelementptr nuw (i8, ptr @"kit_state", i16 87), align 1
  store i8 %69, ptr getelementptr nuw (i8, ptr @"kit_state", i16 88), align 1
  store i8 %70, ptr getelementptr nuw (i8, ptr @"kit_state", i16 89), align 1
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::flow::game::<rules::Z80>"() #1 {
  call void @"kit_rules::flow::title::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %3, label %6
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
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
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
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
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 146), align 1
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %24, label %25
24:
  call void @kit_on_game_over()
  br label %25
25:
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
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
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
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
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 152), align 1
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %53, label %54
53:
  call void @kit_on_won()
  br label %54
54:
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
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
  %65 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 67), align 1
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
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 147), align 1
  %74 = trunc nuw i8 %73 to i1
  br i1 %74, label %75, label %76
75:
  call void @kit_on_ending()
  br label %76
76:
  %77 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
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
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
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
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %110, label %111
105:
  %106 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 153), align 1
  %107 = trunc nuw i8 %106 to i1
  br i1 %107, label %108, label %109
108:
  call void @kit_on_game_end()
  br label %109
109:
  call void @enter_level(i8 0)
  ret void
110:
  store i16 32767, ptr @"kit_state", align 1
  call void @kit_reset_objects()
  call void @"kit_rules::tiles::memory::note_so_far::<rules::Z80>"()
  br label %111
111:
  %112 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  store i8 %112, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  call void @enter_level(i8 %112)
  br label %9
}

define internal i1 @"kit_rules::flow::play_level::<rules::Z80>"() #1 {
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %13
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %8 = icmp eq i8 %7, 7
  br i1 %8, label %9, label %19
9:
  %10 = load i8, ptr @"last_tune", align 1
  %11 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 19) to ptr), align 1
  %12 = icmp eq i8 %10, %11
  br i1 %12, label %13, label %19
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 118), align 1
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
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %25 = trunc nuw i8 %24 to i1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %27 = trunc nuw i8 %26 to i1
  %28 = select i1 %25, i1 true, i1 %27
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %30 = icmp eq i8 %29, 7
  %31 = select i1 %28, i1 %30, i1 false
  br i1 %31, label %32, label %38
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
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
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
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
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 144), align 1
  %63 = trunc nuw i8 %62 to i1
  br i1 %63, label %64, label %65
64:
  call void @kit_on_level()
  br label %65
65:
  br label %66
66:
  %67 = call i1 @"kit_rules::flow::play_life::<rules::Z80>"()
  br i1 %67, label %122, label %68
68:
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %70 = add i8 %69, -1
  store i8 %70, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %72 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %73 = or i8 %72, %71
  store i8 %73, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 134), align 1
  %75 = trunc nuw i8 %74 to i1
  br i1 %75, label %76, label %77
76:
  call void @kit_on_die()
  br label %77
77:
  %78 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %79 = trunc nuw i8 %78 to i1
  %80 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 54), align 1
  %81 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 50), align 1
  %82 = sub i16 0, %81
  %83 = select i1 %79, i16 %80, i16 %82
  store i16 %83, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %84 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %85 = trunc nuw i8 %84 to i1
  br i1 %85, label %86, label %87
86:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 40), align 1
  br label %87
87:
  %88 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 80), align 1
  br label %89
89:
  %90 = phi i8 [ %88, %87 ], [ %109, %108 ]
  %91 = icmp eq i8 %90, 0
  br i1 %91, label %110, label %92
92:
  %93 = load i8, ptr @"kit_settings", align 1
  %94 = trunc nuw i8 %93 to i1
  %95 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 49), align 1
  %96 = trunc nuw i8 %95 to i1
  br i1 %96, label %98, label %97
97:
  br i1 %94, label %103, label %102
98:
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %100 = trunc nuw i8 %99 to i1
  %101 = select i1 %94, i1 %100, i1 false
  br i1 %101, label %107, label %105
102:
  store i8 %90, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %108
103:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  %104 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %104)
  br label %108
105:
  %106 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 33), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %106)
  br label %108
107:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  br label %108
108:
  call void @kit_far_look_on()
  %109 = add i8 %90, -1
  br label %89
110:
  %111 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %112 = trunc nuw i8 %111 to i1
  %113 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %114 = trunc nuw i8 %113 to i1
  %115 = select i1 %112, i1 true, i1 %114
  %116 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %117 = icmp eq i8 %116, 7
  %118 = select i1 %115, i1 %117, i1 false
  %119 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %120 = icmp eq i8 %119, 0
  %121 = select i1 %118, i1 true, i1 %120
  br i1 %121, label %133, label %131
122:
  %123 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %124 = trunc nuw i8 %123 to i1
  %125 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %126 = trunc nuw i8 %125 to i1
  %127 = select i1 %124, i1 true, i1 %126
  %128 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %129 = icmp eq i8 %128, 7
  %130 = select i1 %127, i1 %129, i1 false
  br i1 %130, label %133, label %135
131:
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %132 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 26), align 1
  store i8 %132, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %66
133:
  %134 = phi i1 [ true, %145 ], [ true, %122 ], [ %118, %110 ]
  ret i1 %134
135:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %136 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 125), align 1
  %137 = trunc nuw i8 %136 to i1
  %138 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
  %139 = trunc nuw i8 %138 to i1
  %140 = select i1 %137, i1 %139, i1 false
  br i1 %140, label %141, label %143
141:
  %142 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 126), align 1
  call void @play_music(i8 %142)
  br label %143
143:
  %144 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 81), align 1
  br label %145
145:
  %146 = phi i16 [ 0, %143 ], [ %149, %148 ]
  %147 = icmp ult i16 %146, %144
  br i1 %147, label %148, label %133
148:
  %149 = add nuw i16 %146, 1
  call void @kit_far_look_on()
  br label %145
}

define internal i1 @"kit_rules::flow::play_life::<rules::Z80>"() #1 {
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
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  call void @kit_reset_objects()
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %10
9:
  call void @kit_on_status()
  br label %10
10:
  br label %11
11:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  call void @kit_cut()
  call void @kit_far_play()
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %13 = icmp eq i8 %12, 2
  br i1 %13, label %14, label %71
14:
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 142), align 1
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %18
17:
  call void @kit_on_pause()
  br label %18
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %24
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %23 = icmp eq i8 %22, 1
  br i1 %23, label %62, label %29
24:
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %27, label %32
27:
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %29
29:
  %30 = phi i8 [ %28, %27 ], [ %22, %21 ]
  %31 = icmp eq i8 %30, 7
  br i1 %31, label %62, label %32
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %35, label %44
35:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  br label %36
36:
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %38 = icmp eq i8 %37, 0
  br i1 %38, label %44, label %39
39:
  %40 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %41 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %42 = icmp eq i16 %40, %41
  br i1 %42, label %44, label %43
43:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %36
44:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_paused" to i16), i8 -1)
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 true, i8 1, i8 48)
  br label %45
45:
  %46 = phi i16 [ ptrtoint (ptr @"kit_page_paused" to i16), %44 ], [ %54, %50 ]
  %47 = inttoptr i16 %46 to ptr
  %48 = load i8, ptr %47, align 1
  %49 = icmp eq i8 %48, 0
  br i1 %49, label %55, label %50
50:
  %51 = add i16 %46, 1
  %52 = inttoptr i16 %51 to ptr
  %53 = load i8, ptr %52, align 1
  call void @hide_line(i8 %53)
  %54 = add i16 %46, 5
  br label %45
55:
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %58, label %62
58:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 151), align 1
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %62
61:
  call void @kit_on_status()
  br label %62
62:
  %63 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %64 = trunc nuw i8 %63 to i1
  %65 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %66 = trunc nuw i8 %65 to i1
  %67 = select i1 %64, i1 true, i1 %66
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %69 = icmp eq i8 %68, 7
  %70 = select i1 %67, i1 %69, i1 false
  br i1 %70, label %71, label %87
71:
  %72 = phi i8 [ 7, %62 ], [ %12, %11 ]
  %73 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %74 = trunc nuw i8 %73 to i1
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %76 = trunc nuw i8 %75 to i1
  %77 = select i1 %74, i1 true, i1 %76
  %78 = icmp eq i8 %72, 7
  %79 = and i1 %77, %78
  br i1 %79, label %88, label %80
80:
  %81 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 150), align 1
  %82 = trunc nuw i8 %81 to i1
  br i1 %82, label %83, label %84
83:
  call void @kit_on_controls()
  br label %84
84:
  %85 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %86 = icmp samesign ugt i8 %85, 2
  br i1 %86, label %88, label %87
87:
  br label %11
88:
  %89 = phi i8 [ %85, %84 ], [ 7, %71 ]
  %90 = icmp ne i8 %89, 3
  ret i1 %90
}

define internal void @"kit_rules::flow::set_out::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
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
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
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
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %33 = trunc nuw i8 %32 to i1
  br i1 %33, label %34, label %35
34:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1
  call void @"kit_rules::tiles::memory::go_through::<rules::Z80>"()
  br label %35
35:
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %37 = add i8 %36, 1
  store i8 %37, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %40 = trunc nuw i8 %39 to i1
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %42 = trunc nuw i8 %41 to i1
  %43 = select i1 %40, i1 true, i1 %42
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %45 = icmp eq i8 %44, 7
  %46 = select i1 %43, i1 %45, i1 false
  br i1 %46, label %50, label %47
47:
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %49 = trunc nuw i8 %48 to i1
  br i1 %49, label %53, label %52
50:
  %51 = icmp eq i8 %38, 0
  br i1 %51, label %54, label %57
52:
  store i32 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  br label %53
53:
  ret void
54:
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %56 = icmp eq i8 %55, 0
  br i1 %56, label %58, label %53
57:
  store i8 %38, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  br label %54
58:
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 73), align 1
  store i8 %59, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  br label %53
}

define internal void @"kit_rules::flow::title::<rules::Z80>"() #1 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 122), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @kit_restore_settings()
  br label %4
4:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %8
7:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 111), align 1
  br label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 102), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %24
15:
  store i32 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  %16 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  br label %17
17:
  %18 = phi i16 [ 0, %15 ], [ %21, %20 ]
  %19 = icmp ult i16 %18, %16
  br i1 %19, label %20, label %24
20:
  %21 = add nuw i16 %18, 1
  %22 = add i16 %18, ptrtoint (ptr @"kit_memory" to i16)
  %23 = inttoptr i16 %22 to ptr
  store i8 0, ptr %23, align 1
  br label %17
24:
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 73), align 1
  store i8 %25, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
  %27 = trunc nuw i8 %26 to i1
  br i1 %27, label %28, label %29
28:
  call void @play_music(i8 0)
  br label %29
29:
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %31 = icmp eq i8 %30, -1
  br i1 %31, label %33, label %32
32:
  call void @show_still(i8 %30)
  br label %33
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 62), align 1
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %36, label %41
36:
  %37 = load i32, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 63), align 1
  %38 = lshr i32 %37, 16
  %39 = trunc nuw i32 %38 to i16
  %40 = trunc i32 %37 to i16
  store i16 %40, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  store i16 %39, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %41
41:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_title" to i16), i8 -1)
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 143), align 1
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45
44:
  call void @kit_on_title()
  br label %45
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %47 = trunc nuw i8 %46 to i1
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %49 = icmp eq i8 %48, 1
  %50 = select i1 %47, i1 %49, i1 false
  br i1 %50, label %53, label %51
51:
  %52 = xor i1 %35, true
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 %52, i8 1, i8 16)
  br label %54
53:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %54
54:
  br i1 %31, label %55, label %60
55:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 141), align 1
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %58, label %59
58:
  call void @kit_on_start()
  br label %59
59:
  ret void
60:
  call void @show_still(i8 -1)
  br label %55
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
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1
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

define internal i16 @"kit_rules::grid::outside"(i16 %0, i16 %1) #15 {
  %3 = icmp slt i16 %0, 0
  %4 = select i1 %3, i16 0, i16 %1
  ret i16 %4
}

define internal void @"kit_rules::hero::animation::draw::<rules::Z80>"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 4), align 1
  %3 = and i8 %2, %1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %67
5:
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %49, label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %10 = and i8 %9, 2
  %11 = icmp eq i8 %10, 0
  %12 = select i1 %11, i16 1, i16 3
  %13 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %14 = getelementptr i8, ptr @"kit_hero_steps", i16 %13
  %15 = getelementptr i8, ptr %14, i16 %12
  %16 = load i16, ptr %15, align 1
  %17 = load i16, ptr @"kit_state", align 1
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 7), align 1
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %36, label %22
22:
  %23 = trunc i16 %17 to i8
  %24 = trunc i16 %18 to i8
  %25 = add i8 %19, %24
  %26 = sub i8 %23, %25
  %27 = zext i8 %26 to i16
  %28 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %29 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 8), align 1
  %31 = trunc i16 %28 to i8
  %32 = trunc i16 %29 to i8
  %33 = add i8 %30, %32
  %34 = sub i8 %31, %33
  %35 = zext i8 %34 to i16
  br label %46
36:
  %37 = zext i8 %19 to i16
  %38 = add i16 %18, %37
  %39 = sub i16 %17, %38
  %40 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %41 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 8), align 1
  %43 = zext i8 %42 to i16
  %44 = add i16 %41, %43
  %45 = sub i16 %40, %44
  br label %46
46:
  %47 = phi i16 [ %39, %36 ], [ %27, %22 ]
  %48 = phi i16 [ %45, %36 ], [ %35, %22 ]
  call void @draw_frame(i16 %16, i16 %47, i16 %48)
  br label %67
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 40), align 1
  %51 = icmp eq i8 %50, 0
  br i1 %51, label %52, label %67
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 3), align 1
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %8, label %55
55:
  %56 = load i16, ptr @"kit_state", align 1
  %57 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  %58 = add i16 %56, -128
  %59 = sub i16 %58, %57
  %60 = icmp ult i16 %59, -192
  br i1 %60, label %67, label %61
61:
  %62 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %63 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %64 = add i16 %62, -128
  %65 = sub i16 %64, %63
  %66 = icmp ult i16 %65, -192
  br i1 %66, label %67, label %8
67:
  ret void
}

define internal void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %0) #4 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %3 = trunc nuw i8 %2 to i1
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  %5 = icmp eq i16 %4, 0
  %6 = add i16 %4, -1
  %7 = select i1 %5, i16 %0, i16 %6
  %8 = select i1 %3, i16 %7, i16 %0
  %9 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  %10 = icmp eq i16 %9, %8
  br i1 %10, label %12, label %11
11:
  store i16 %8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  br label %16
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  %14 = add i8 %13, -1
  store i8 %14, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %21, label %26
16:
  %17 = phi i16 [ %25, %21 ], [ %8, %11 ]
  store i16 %17, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %18 = getelementptr i8, ptr @"kit_hero_steps", i16 %17
  %19 = load i16, ptr %18, align 1
  %20 = trunc i16 %19 to i8
  store i8 %20, ptr getelementptr nuw (i8, ptr @"kit_state", i16 85), align 1
  br label %26
21:
  %22 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 83), align 1
  %23 = getelementptr i8, ptr @"kit_hero_steps", i16 %22
  %24 = getelementptr i8, ptr %23, i16 5
  %25 = load i16, ptr %24, align 1
  br label %16
26:
  ret void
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
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  switch i8 %33, label %36 [
    i8 0, label %34
    i8 3, label %37
  ]
34:
  %35 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %35, label %37, label %36
36:
  ret void
37:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %36
}

define internal i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 16), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %3 = add i16 %2, %1
  %4 = icmp sgt i16 %3, -1
  br i1 %4, label %10, label %5
5:
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %8 = and i8 %7, %6
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %13, label %22
10:
  %11 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 18), align 1
  %12 = call i16 @llvm.umin.i16(i16 %11, i16 %3)
  br label %22
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %15 = trunc nuw i8 %14 to i1
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  %17 = icmp ne i8 %16, 0
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %22, label %19
19:
  %20 = shl i16 %1, 1
  %21 = add i16 %3, %20
  br label %22
22:
  %23 = phi i16 [ %12, %10 ], [ %21, %19 ], [ %3, %13 ], [ %3, %5 ]
  store i16 %23, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %25 = zext i8 %24 to i16
  %26 = add i16 %23, %25
  %27 = trunc i16 %26 to i8
  %28 = lshr i16 %26, 8
  %29 = trunc nuw i16 %28 to i8
  store i8 %27, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %30 = icmp slt i16 %26, 0
  br i1 %30, label %33, label %31
31:
  %32 = icmp eq i16 %28, 0
  br i1 %32, label %49, label %46
33:
  %34 = sub i8 0, %29
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %39, label %37
37:
  %38 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %34)
  br label %41
39:
  %40 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %34)
  br label %41
41:
  %42 = phi i8 [ %40, %39 ], [ %38, %37 ]
  switch i8 %42, label %43 [
    i8 0, label %49
    i8 2, label %45
  ]
43:
  %44 = call i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"()
  br i1 %44, label %49, label %45
45:
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  br label %49
46:
  %47 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %29)
  br i1 %47, label %48, label %49
48:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %52
49:
  %50 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %51 = icmp slt i16 %50, 0
  br i1 %51, label %55, label %53
52:
  ret void
53:
  %54 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %54)
  br label %52
55:
  %56 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 35), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %56)
  br label %52
}

define internal void @"kit_rules::hero::footing::jump::<rules::Z80>"() #0 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %2 = sub i16 0, %1
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %2)
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 129), align 1
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %6
5:
  call void @kit_on_jump()
  br label %6
6:
  call void @"kit_rules::hero::footing::fly::<rules::Z80>"()
  ret void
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

define internal void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"() #5 {
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 22), align 1
  store i8 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::hero::footing::stand::<rules::Z80>"() #5 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %2 = icmp eq i8 %1, 0
  %3 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 31), align 1
  %4 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  %5 = select i1 %2, i16 %4, i16 %3
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %5)
  ret void
}

define internal void @"kit_rules::hero::health::hurt::<rules::Z80>"() #0 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %2 = icmp eq i8 %1, 0
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %4 = icmp eq i8 %3, 1
  %5 = select i1 %2, i1 %4, i1 false
  br i1 %5, label %6, label %22
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %8 = and i8 %7, 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %13, label %10
10:
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %12 = or i8 %11, 1
  store i8 %12, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %13
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %15 = add i8 %14, -1
  store i8 %15, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %18
17:
  store i8 3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %22
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 26), align 1
  store i8 %19, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %20 = load i8, ptr @"kit_settings", align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %23, label %26
22:
  ret void
23:
  %24 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %25 = sub i16 0, %24
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %25)
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  br label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 133), align 1
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %22
29:
  call void @kit_on_hurt()
  br label %22
}

define internal void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %0) #4 {
  store i16 %0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %4, label %5
4:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  br label %5
5:
  ret void
}

define internal void @"kit_rules::hero::health::tumble::<rules::Z80>"() #7 {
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
  %6 = add i8 %5, -1
  %7 = lshr i8 %6, 1
  %8 = call i8 @llvm.umin.i8(i8 %7, i8 %4)
  %9 = load i16, ptr @"kit_state", align 1
  %10 = zext nneg i8 %8 to i16
  %11 = add i16 %9, %10
  %12 = trunc i16 %11 to i8
  %13 = add i8 %3, -1
  %14 = and i8 %13, %12
  %15 = shl nuw nsw i8 %8, 1
  %16 = xor i8 %15, -1
  %17 = add i8 %5, %16
  %18 = and i8 %17, %13
  %19 = add nuw i8 %14, %18
  %20 = icmp uge i8 %19, %3
  %21 = zext i1 %20 to i8
  %22 = lshr i16 %11, 8
  %23 = trunc nuw i16 %22 to i8
  %24 = sub i8 0, %3
  %25 = and i8 %12, %24
  %26 = or i8 %25, %23
  %27 = call i8 @llvm.fshr.i8(i8 %26, i8 %26, i8 %1)
  %28 = lshr i8 %17, %2
  %29 = add i8 %28, 1
  %30 = add i8 %29, %21
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %32 = add i8 %31, -1
  %33 = lshr i8 %32, 1
  %34 = call i8 @llvm.umin.i8(i8 %33, i8 %4)
  %35 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %36 = zext nneg i8 %34 to i16
  %37 = add i16 %35, %36
  %38 = trunc i16 %37 to i8
  %39 = and i8 %13, %38
  %40 = shl nuw nsw i8 %34, 1
  %41 = xor i8 %40, -1
  %42 = add i8 %31, %41
  %43 = and i8 %42, %13
  %44 = add nuw i8 %39, %43
  %45 = icmp uge i8 %44, %3
  %46 = zext i1 %45 to i8
  %47 = lshr i16 %37, 8
  %48 = trunc nuw i16 %47 to i8
  %49 = and i8 %38, %24
  %50 = or i8 %49, %48
  %51 = call i8 @llvm.fshr.i8(i8 %50, i8 %50, i8 %1)
  %52 = lshr i8 %42, %2
  %53 = add i8 %52, 1
  %54 = add i8 %53, %46
  %55 = call i1 @"kit_rules::hero::motion::has_hazard::<rules::Z80>"(i8 %27, i8 %30, i8 %51, i8 %54)
  br i1 %55, label %99, label %56
56:
  %57 = load i16, ptr @"kit_state", align 1
  %58 = trunc i16 %57 to i8
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %60 = and i8 %59, 7
  %61 = shl nuw i8 1, %60
  %62 = add i8 %61, -1
  %63 = and i8 %62, %58
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %65 = add i8 %64, -1
  %66 = and i8 %62, %65
  %67 = add nuw i8 %63, %66
  %68 = icmp uge i8 %67, %61
  %69 = zext i1 %68 to i8
  %70 = lshr i16 %57, 8
  %71 = trunc nuw i16 %70 to i8
  %72 = sub i8 0, %61
  %73 = and i8 %72, %58
  %74 = or i8 %73, %71
  %75 = call i8 @llvm.fshr.i8(i8 %74, i8 %74, i8 %59)
  %76 = lshr i8 %65, %60
  %77 = add i8 %76, 1
  %78 = add i8 %77, %69
  %79 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %80 = trunc i16 %79 to i8
  %81 = and i8 %62, %80
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %83 = add i8 %82, -1
  %84 = and i8 %83, %62
  %85 = add nuw i8 %84, %81
  %86 = icmp uge i8 %85, %61
  %87 = zext i1 %86 to i8
  %88 = lshr i16 %79, 8
  %89 = trunc nuw i16 %88 to i8
  %90 = and i8 %80, %72
  %91 = or i8 %90, %89
  %92 = call i8 @llvm.fshr.i8(i8 %91, i8 %91, i8 %59)
  %93 = lshr i8 %83, %60
  %94 = add i8 %93, 1
  %95 = add i8 %94, %87
  %96 = call i1 @"kit_rules::hero::motion::has_hazard::<rules::Z80>"(i8 %75, i8 %78, i8 %92, i8 %95)
  %97 = xor i1 %96, true
  %98 = zext i1 %97 to i8
  store i8 %98, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  br label %100
99:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %100
100:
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
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %4 = and i8 %2, 32
  %5 = and i8 %4, %3
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %7, label %9
7:
  %8 = icmp ugt i8 %2, 63
  br label %12
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %11 = icmp eq i8 %10, 2
  br i1 %11, label %16, label %14
12:
  %13 = phi i1 [ %8, %7 ], [ %17, %16 ], [ %25, %21 ], [ true, %14 ], [ false, %18 ]
  ret i1 %13
14:
  %15 = icmp ult i8 %2, 64
  br i1 %15, label %18, label %12
16:
  %17 = icmp slt i8 %2, 0
  br label %12
18:
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %20 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %19)
  br i1 %20, label %21, label %12
21:
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %23 = add i8 %22, -1
  %24 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %23)
  %25 = xor i1 %24, true
  br label %12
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
  %16 = icmp slt i8 %15, 0
  ret i1 %16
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
  %16 = icmp slt i8 %15, 0
  ret i1 %16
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
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = add i8 %6, -1
  %8 = and i8 %7, %3
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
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
  %24 = call i8 @kit_meanings_down(i8 %0, i8 %20, i8 %23)
  %25 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %26 = and i8 %24, 24
  %27 = and i8 %26, %25
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %54, label %29
29:
  %30 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %31 = trunc i16 %30 to i8
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %33 = and i8 %32, 7
  %34 = shl nuw i8 1, %33
  %35 = add i8 %34, -1
  %36 = and i8 %35, %31
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %38 = add i8 %37, -1
  %39 = and i8 %35, %38
  %40 = add nuw i8 %36, %39
  %41 = icmp uge i8 %40, %34
  %42 = zext i1 %41 to i8
  %43 = lshr i16 %30, 8
  %44 = trunc nuw i16 %43 to i8
  %45 = sub i8 0, %34
  %46 = and i8 %45, %31
  %47 = or i8 %46, %44
  %48 = call i8 @llvm.fshr.i8(i8 %47, i8 %47, i8 %32)
  %49 = lshr i8 %38, %33
  %50 = add i8 %49, 1
  %51 = add i8 %50, %42
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %53 = call i8 @"kit_rules::hero::motion::touch_cells::<rules::Z80>"(i8 %52, i8 %48, i8 %51, i1 true)
  br label %54
54:
  %55 = phi i8 [ %24, %1 ], [ %53, %29 ]
  ret i8 %55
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
  br i1 %28, label %54, label %29
29:
  %30 = load i16, ptr @"kit_state", align 1
  %31 = trunc i16 %30 to i8
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %33 = and i8 %32, 7
  %34 = shl nuw i8 1, %33
  %35 = add i8 %34, -1
  %36 = and i8 %35, %31
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %38 = add i8 %37, -1
  %39 = and i8 %35, %38
  %40 = add nuw i8 %36, %39
  %41 = icmp uge i8 %40, %34
  %42 = zext i1 %41 to i8
  %43 = lshr i16 %30, 8
  %44 = trunc nuw i16 %43 to i8
  %45 = sub i8 0, %34
  %46 = and i8 %45, %31
  %47 = or i8 %46, %44
  %48 = call i8 @llvm.fshr.i8(i8 %47, i8 %47, i8 %32)
  %49 = lshr i8 %38, %33
  %50 = add i8 %49, 1
  %51 = add i8 %50, %42
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %53 = call i8 @"kit_rules::hero::motion::touch_cells::<rules::Z80>"(i8 %48, i8 %52, i8 %51, i1 false)
  br label %54
54:
  %55 = phi i8 [ %24, %1 ], [ %53, %29 ]
  ret i8 %55
}

define internal i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %0) #0 {
  %2 = load i16, ptr @"kit_state", align 1
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %5 = add i8 %4, -1
  %6 = add i8 %5, %3
  %7 = xor i8 %6, -1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %9 = and i8 %8, 7
  %10 = shl nuw i8 1, %9
  %11 = add i8 %10, -1
  %12 = and i8 %11, %7
  %13 = icmp ugt i8 %0, %12
  br i1 %13, label %14, label %37
14:
  %15 = zext i8 %5 to i16
  %16 = add i16 %2, %15
  %17 = trunc i16 %16 to i8
  %18 = lshr i16 %16, 8
  %19 = trunc nuw i16 %18 to i8
  %20 = sub i8 0, %10
  %21 = and i8 %17, %20
  %22 = or i8 %21, %19
  %23 = call i8 @llvm.fshr.i8(i8 %22, i8 %22, i8 %8)
  %24 = load i8, ptr @"map_last", align 1
  %25 = icmp ult i8 %23, %24
  br i1 %25, label %33, label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %39
29:
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %31 = or i8 %30, 1
  store i8 %31, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %32, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %39
33:
  %34 = add nuw i8 %23, 1
  %35 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %34)
  %36 = icmp sgt i8 %35, -1
  br i1 %36, label %37, label %39
37:
  %38 = load i16, ptr @"kit_state", align 1
  br label %51
39:
  %40 = phi i8 [ 2, %26 ], [ 2, %29 ], [ 1, %33 ]
  %41 = load i16, ptr @"kit_state", align 1
  %42 = trunc i16 %41 to i8
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %44 = add i8 %43, %42
  %45 = sub i8 0, %44
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %47 = and i8 %46, 7
  %48 = shl nsw i8 -1, %47
  %49 = xor i8 %48, -1
  %50 = and i8 %49, %45
  br label %51
51:
  %52 = phi i8 [ %50, %39 ], [ %0, %37 ]
  %53 = phi i16 [ %41, %39 ], [ %38, %37 ]
  %54 = phi i8 [ %40, %39 ], [ 0, %37 ]
  %55 = zext i8 %52 to i16
  %56 = add i16 %53, %55
  store i16 %56, ptr @"kit_state", align 1
  ret i8 %54
}

define internal i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %0) #0 {
  %2 = load i16, ptr @"kit_state", align 1
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = add i8 %6, -1
  %8 = and i8 %7, %3
  %9 = icmp ugt i8 %0, %8
  br i1 %9, label %10, label %29
10:
  %11 = lshr i16 %2, 8
  %12 = trunc nuw i16 %11 to i8
  %13 = sub i8 0, %6
  %14 = and i8 %13, %3
  %15 = or i8 %14, %12
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %24
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %31
20:
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %22 = or i8 %21, 2
  store i8 %22, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %23, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %31
24:
  %25 = call i8 @llvm.fshr.i8(i8 %15, i8 %15, i8 %4)
  %26 = add i8 %25, -1
  %27 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %26)
  %28 = icmp sgt i8 %27, -1
  br i1 %28, label %29, label %31
29:
  %30 = load i16, ptr @"kit_state", align 1
  br label %40
31:
  %32 = phi i8 [ 2, %17 ], [ 2, %20 ], [ 1, %24 ]
  %33 = load i16, ptr @"kit_state", align 1
  %34 = trunc i16 %33 to i8
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %36 = and i8 %35, 7
  %37 = shl nsw i8 -1, %36
  %38 = xor i8 %37, -1
  %39 = and i8 %38, %34
  br label %40
40:
  %41 = phi i8 [ %39, %31 ], [ %0, %29 ]
  %42 = phi i16 [ %33, %31 ], [ %30, %29 ]
  %43 = phi i8 [ %32, %31 ], [ 0, %29 ]
  %44 = zext i8 %41 to i16
  %45 = sub i16 %42, %44
  store i16 %45, ptr @"kit_state", align 1
  ret i8 %43
}

define internal i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %0) #0 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %5 = add i8 %4, -1
  %6 = add i8 %5, %3
  %7 = xor i8 %6, -1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %9 = and i8 %8, 7
  %10 = shl nuw i8 1, %9
  %11 = add i8 %10, -1
  %12 = and i8 %11, %7
  %13 = icmp ugt i8 %0, %12
  br i1 %13, label %14, label %42
14:
  %15 = zext i8 %5 to i16
  %16 = add i16 %2, %15
  %17 = trunc i16 %16 to i8
  %18 = lshr i16 %16, 8
  %19 = trunc nuw i16 %18 to i8
  %20 = sub i8 0, %10
  %21 = and i8 %17, %20
  %22 = or i8 %21, %19
  %23 = call i8 @llvm.fshr.i8(i8 %22, i8 %22, i8 %8)
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %25 = icmp ult i8 %23, %24
  br i1 %25, label %33, label %26
26:
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %44
29:
  %30 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %31 = or i8 %30, 4
  store i8 %31, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %32, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %44
33:
  %34 = add nuw i8 %23, 1
  %35 = load i8, ptr @"kit_settings", align 1
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %37, label %39
37:
  %38 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %34)
  br i1 %38, label %44, label %42
39:
  %40 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %34)
  %41 = icmp slt i8 %40, 0
  br i1 %41, label %44, label %42
42:
  %43 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %56
44:
  %45 = phi i8 [ 2, %29 ], [ 2, %26 ], [ 1, %37 ], [ 1, %39 ]
  %46 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %47 = trunc i16 %46 to i8
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %49 = add i8 %48, %47
  %50 = sub i8 0, %49
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %52 = and i8 %51, 7
  %53 = shl nsw i8 -1, %52
  %54 = xor i8 %53, -1
  %55 = and i8 %54, %50
  br label %56
56:
  %57 = phi i8 [ %55, %44 ], [ %0, %42 ]
  %58 = phi i16 [ %46, %44 ], [ %43, %42 ]
  %59 = phi i8 [ %45, %44 ], [ 0, %42 ]
  %60 = zext i8 %57 to i16
  %61 = add i16 %58, %60
  store i16 %61, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  ret i8 %59
}

define internal i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %0) #0 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %3 = trunc i16 %2 to i8
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %5 = and i8 %4, 7
  %6 = shl nuw i8 1, %5
  %7 = add i8 %6, -1
  %8 = and i8 %7, %3
  %9 = icmp ugt i8 %0, %8
  br i1 %9, label %10, label %29
10:
  %11 = lshr i16 %2, 8
  %12 = trunc nuw i16 %11 to i8
  %13 = sub i8 0, %6
  %14 = and i8 %13, %3
  %15 = or i8 %14, %12
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %24
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %31
20:
  %21 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %22 = or i8 %21, 8
  store i8 %22, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i16 %23, ptr getelementptr nuw (i8, ptr @"kit_state", i16 107), align 1
  br label %31
24:
  %25 = call i8 @llvm.fshr.i8(i8 %15, i8 %15, i8 %4)
  %26 = add i8 %25, -1
  %27 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %26)
  %28 = icmp sgt i8 %27, -1
  br i1 %28, label %29, label %31
29:
  %30 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %40
31:
  %32 = phi i8 [ 2, %17 ], [ 2, %20 ], [ 1, %24 ]
  %33 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %34 = trunc i16 %33 to i8
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %36 = and i8 %35, 7
  %37 = shl nsw i8 -1, %36
  %38 = xor i8 %37, -1
  %39 = and i8 %38, %34
  br label %40
40:
  %41 = phi i8 [ %39, %31 ], [ %0, %29 ]
  %42 = phi i16 [ %33, %31 ], [ %30, %29 ]
  %43 = phi i8 [ %32, %31 ], [ 0, %29 ]
  %44 = zext i8 %41 to i16
  %45 = sub i16 %42, %44
  store i16 %45, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  ret i8 %43
}

define internal void @"kit_rules::hero::motion::slide::<false, rules::Z80>"() #0 {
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
  br i1 %12, label %34, label %13
13:
  %14 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 0)
  br i1 %14, label %15, label %17
15:
  %16 = icmp ugt i8 %1, %4
  br i1 %16, label %24, label %27
17:
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %22, label %20
20:
  %21 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %10)
  br label %34
22:
  %23 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %10)
  br label %34
24:
  %25 = add i8 %1, -1
  %26 = call i1 @"kit_rules::hero::motion::is_solid_ahead::<false, rules::Z80>"(i8 %25)
  br i1 %26, label %34, label %27
27:
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %32, label %30
30:
  %31 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %10)
  br label %34
32:
  %33 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %10)
  br label %34
34:
  ret void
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
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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

define internal void @"kit_rules::hero::motion::step_across::<rules::Z80>"(i8 %0) #0 {
  %2 = icmp slt i8 %0, 0
  br i1 %2, label %10, label %3
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %16, label %14
14:
  %15 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %11)
  br label %18
16:
  %17 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %11)
  br label %18
18:
  ret void
}

define internal i8 @"kit_rules::hero::motion::touch::<rules::Z80>"(i8 %0, i8 %1) #0 {
  %3 = call i8 @kit_meaning(i8 %0, i8 %1)
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %5 = and i8 %3, 16
  %6 = and i8 %5, %4
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %8, label %13
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %10 = and i8 %3, 8
  %11 = and i8 %10, %9
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %21, label %17
13:
  %14 = icmp sgt i8 %3, -1
  br i1 %14, label %15, label %16
15:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  br label %8
16:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %8
17:
  call void @kit_far_act(i8 %0, i8 %1)
  %18 = call i8 @kit_meaning(i8 %0, i8 %1)
  %19 = and i8 %18, -128
  %20 = or i8 %19, %3
  br label %21
21:
  %22 = phi i8 [ %20, %17 ], [ %3, %8 ]
  ret i8 %22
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
  %6 = load i8, ptr @"kit_settings", align 1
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

define internal i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %0) #0 {
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %3 = and i8 %2, 2
  %4 = icmp eq i8 %3, 0
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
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

define internal void @"kit_rules::play::do_chore::<rules::Z80>"() #1 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %2 = and i16 %1, 288
  %3 = icmp eq i16 %2, 0
  br i1 %3, label %133, label %4
4:
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %6 = and i8 %5, 64
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %135, label %8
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
  br i1 %26, label %124, label %27
27:
  %28 = add i8 %25, -1
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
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
  %39 = and i16 %37, 256
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %124, label %41
41:
  %42 = inttoptr i16 %34 to ptr
  %43 = load i8, ptr %42, align 1
  %44 = icmp eq i8 %43, 8
  br i1 %44, label %57, label %124
45:
  %46 = and i16 %37, 32
  %47 = icmp eq i16 %46, 0
  br i1 %47, label %124, label %48
48:
  %49 = inttoptr i16 %34 to ptr
  %50 = load i8, ptr %49, align 1
  %51 = icmp eq i8 %50, 5
  br i1 %51, label %52, label %124
52:
  %53 = add i16 %34, 1
  %54 = inttoptr i16 %53 to ptr
  %55 = load i8, ptr %54, align 1
  %56 = icmp eq i8 %55, %35
  br i1 %56, label %57, label %124
57:
  %58 = add i16 %34, 2
  %59 = inttoptr i16 %58 to ptr
  %60 = load i8, ptr %59, align 1
  %61 = and i8 %60, 2
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %95, label %63
63:
  %64 = load i16, ptr @"kit_state", align 1
  %65 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %66 = add i8 %65, -1
  %67 = zext i8 %66 to i16
  %68 = add i16 %64, %67
  %69 = trunc i16 %64 to i8
  %70 = lshr i16 %64, 8
  %71 = trunc nuw i16 %70 to i8
  %72 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %73 = and i8 %72, 7
  %74 = shl nsw i8 -1, %73
  %75 = and i8 %74, %69
  %76 = or i8 %75, %71
  %77 = call i8 @llvm.fshr.i8(i8 %76, i8 %76, i8 %72)
  %78 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1
  %79 = trunc nuw i8 %78 to i1
  br i1 %79, label %80, label %83
80:
  %81 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %82 = add i8 %81, -1
  br label %83
83:
  %84 = phi i8 [ %82, %80 ], [ 0, %63 ]
  %85 = add i8 %84, %19
  %86 = icmp ugt i8 %77, %85
  br i1 %86, label %95, label %87
87:
  %88 = trunc i16 %68 to i8
  %89 = lshr i16 %68, 8
  %90 = trunc nuw i16 %89 to i8
  %91 = and i8 %74, %88
  %92 = or i8 %91, %90
  %93 = call i8 @llvm.fshr.i8(i8 %92, i8 %92, i8 %72)
  %94 = icmp ugt i8 %19, %93
  br i1 %94, label %95, label %97
95:
  %96 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %34, i8 %19, i8 %22)
  br label %124
97:
  %98 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %100 = add i8 %99, -1
  %101 = zext i8 %100 to i16
  %102 = add i16 %98, %101
  %103 = trunc i16 %98 to i8
  %104 = lshr i16 %98, 8
  %105 = trunc nuw i16 %104 to i8
  %106 = and i8 %74, %103
  %107 = or i8 %106, %105
  %108 = call i8 @llvm.fshr.i8(i8 %107, i8 %107, i8 %72)
  br i1 %79, label %109, label %112
109:
  %110 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  %111 = add i8 %110, -1
  br label %112
112:
  %113 = phi i8 [ %111, %109 ], [ 0, %97 ]
  %114 = add i8 %113, %22
  %115 = icmp ugt i8 %108, %114
  br i1 %115, label %95, label %116
116:
  %117 = trunc i16 %102 to i8
  %118 = lshr i16 %102, 8
  %119 = trunc nuw i16 %118 to i8
  %120 = and i8 %74, %117
  %121 = or i8 %120, %119
  %122 = call i8 @llvm.fshr.i8(i8 %121, i8 %121, i8 %72)
  %123 = icmp ugt i8 %22, %122
  br i1 %123, label %95, label %133
124:
  %125 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %126 = add i16 %125, 2
  store i16 %126, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %127 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %128 = add i8 %127, -1
  store i8 %128, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %129 = icmp eq i8 %128, 0
  br i1 %129, label %130, label %145
130:
  %131 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %132 = and i8 %131, -65
  store i8 %132, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %145
133:
  %134 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %135
135:
  %136 = phi i8 [ %134, %133 ], [ %5, %4 ]
  %137 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %138 = and i8 %136, 63
  %139 = and i8 %138, %137
  %140 = icmp eq i8 %139, 0
  br i1 %140, label %146, label %141
141:
  %142 = sub nsw i8 0, %139
  %143 = and i8 %139, %142
  %144 = xor i8 %143, %136
  store i8 %144, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 %143)
  br label %145
145:
  ret void
146:
  %147 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %148 = icmp eq i8 %147, 0
  %149 = icmp sgt i8 %136, -1
  %150 = or i1 %148, %149
  br i1 %150, label %145, label %151
151:
  %152 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  %153 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %154 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %155 = icmp eq i16 %153, %154
  br i1 %155, label %156, label %158
156:
  store i16 %152, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 %152, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %157 = icmp eq i16 %152, 0
  br i1 %157, label %160, label %163
158:
  %159 = icmp eq i16 %152, %154
  br i1 %159, label %163, label %162
160:
  %161 = and i8 %136, 127
  store i8 %161, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %145
162:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %145
163:
  %164 = phi i16 [ %153, %158 ], [ %152, %156 ]
  %165 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 112), align 1
  br label %166
166:
  %167 = phi i16 [ %164, %163 ], [ %179, %174 ]
  %168 = phi i8 [ %165, %163 ], [ %180, %174 ]
  %169 = icmp eq i8 %168, 0
  br i1 %169, label %145, label %170
170:
  %171 = inttoptr i16 %167 to ptr
  %172 = load i8, ptr %171, align 1
  %173 = icmp eq i8 %172, -1
  br i1 %173, label %145, label %174
174:
  %175 = add i16 %167, 2
  %176 = inttoptr i16 %175 to ptr
  %177 = load i8, ptr %176, align 1
  call void @"kit_rules::text::signs::put::<rules::Z80>"(i16 %167, i8 %177)
  %178 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %179 = add i16 %178, 3
  store i16 %179, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %180 = add i8 %168, -1
  br label %166
}

define internal void @"kit_rules::play::show::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %1, i16 %2)
  call void @kit_run_objects()
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %6
5:
  call void @kit_on_picture()
  br label %6
6:
  call void @show_picture()
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %10, label %9
9:
  call void @kit_far_do_chore()
  br label %10
10:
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
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %15
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 150), align 1
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  call void @kit_on_controls()
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %14 = icmp eq i8 %13, 1
  br i1 %14, label %19, label %505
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
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1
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
  %38 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %39 = icmp eq i8 %38, 1
  br i1 %39, label %41, label %505
40:
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %505
41:
  %42 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 123), align 1
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %44, label %45
44:
  call void @kit_talk()
  br label %45
45:
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %50, label %48
48:
  %49 = add i8 %46, -1
  store i8 %49, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %50
50:
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %52 = trunc nuw i8 %51 to i1
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 46), align 1
  %54 = icmp ne i8 %53, 0
  %55 = select i1 %52, i1 %54, i1 false
  br i1 %55, label %59, label %56
56:
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1
  %58 = trunc nuw i8 %57 to i1
  br i1 %58, label %60, label %63
59:
  call void @"kit_rules::hero::find_footing::<rules::Z80>"()
  br label %56
60:
  %61 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %62 = trunc i16 %61 to i8
  store i8 %62, ptr getelementptr nuw (i8, ptr @"kit_state", i16 74), align 1
  br label %63
63:
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %66, label %71
66:
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %69 = or i8 %68, %67
  %70 = icmp eq i8 %69, 0
  br i1 %70, label %71, label %74
71:
  %72 = load i8, ptr @"kit_settings", align 1
  %73 = trunc nuw i8 %72 to i1
  br i1 %73, label %157, label %98
74:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  call void @"kit_rules::hero::motion::step_across::<rules::Z80>"(i8 %67)
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %76 = icmp slt i8 %75, 0
  br i1 %76, label %84, label %77
77:
  %78 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %79 = trunc nuw i8 %78 to i1
  br i1 %79, label %82, label %80
80:
  %81 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %75)
  br label %92
82:
  %83 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %75)
  br label %92
84:
  %85 = sub i8 0, %75
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %87 = trunc nuw i8 %86 to i1
  br i1 %87, label %90, label %88
88:
  %89 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %85)
  br label %92
90:
  %91 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %85)
  br label %92
92:
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %94 = icmp eq i8 %93, 0
  br i1 %94, label %95, label %71
95:
  %96 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %96, label %97, label %71
97:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %71
98:
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %100 = and i8 %99, 3
  %101 = icmp eq i8 %100, 3
  %102 = select i1 %101, i8 0, i8 %100
  %103 = and i8 %99, 12
  %104 = icmp eq i8 %103, 12
  %105 = select i1 %104, i8 0, i8 %103
  %106 = or disjoint i8 %102, %105
  %107 = icmp eq i8 %106, 0
  br i1 %107, label %108, label %116
108:
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %109 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %109, label %110 [
    i8 8, label %112
    i8 4, label %114
  ]
110:
  %111 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %111)
  br label %471
112:
  %113 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 41), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %113)
  br label %471
114:
  %115 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %115)
  br label %471
116:
  store i8 %106, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %117 = icmp eq i8 %102, 0
  %118 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %119 = zext i8 %118 to i16
  br i1 %117, label %120, label %128
120:
  %121 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %122 = add i16 %121, %119
  %123 = trunc i16 %122 to i8
  %124 = lshr i16 %122, 8
  %125 = trunc nuw i16 %124 to i8
  store i8 %123, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %126 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %125)
  %127 = icmp eq i8 %126, 1
  br i1 %127, label %130, label %132
128:
  %129 = icmp eq i8 %105, 0
  br i1 %129, label %140, label %148
130:
  %131 = call i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"()
  br label %132
132:
  %133 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %133, label %134 [
    i8 8, label %136
    i8 4, label %138
  ]
134:
  %135 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 31), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %135)
  br label %471
136:
  %137 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 45), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %137)
  br label %471
138:
  %139 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 47), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %139)
  br label %471
140:
  %141 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %142 = add i16 %141, %119
  %143 = trunc i16 %142 to i8
  %144 = lshr i16 %142, 8
  %145 = trunc nuw i16 %144 to i8
  store i8 %143, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %146 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %145)
  %147 = icmp eq i8 %146, 1
  br i1 %147, label %156, label %132
148:
  %149 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 11), align 1
  %150 = add i16 %149, %119
  %151 = trunc i16 %150 to i8
  %152 = lshr i16 %150, 8
  %153 = trunc nuw i16 %152 to i8
  store i8 %151, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %154 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %153)
  %155 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %153)
  br label %132
156:
  call void @"kit_rules::hero::motion::slide::<false, rules::Z80>"()
  br label %132
157:
  %158 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %159 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %160 = and i8 %159, %158
  %161 = icmp eq i8 %160, 0
  br i1 %161, label %165, label %162
162:
  %163 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 23), align 1
  %164 = call i8 @llvm.uadd.sat.i8(i8 %163, i8 1)
  store i8 %164, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %165
165:
  %166 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %167 = and i8 %166, 3
  %168 = add nsw i8 %167, -1
  %169 = icmp ult i8 %168, 2
  br i1 %169, label %173, label %170
170:
  %171 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %172 = icmp ult i8 %171, 3
  br i1 %172, label %178, label %176
173:
  %174 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %175 = icmp eq i8 %167, %174
  br i1 %175, label %183, label %189
176:
  %177 = add i8 %171, -2
  br label %179
178:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  br label %224
179:
  %180 = phi i8 [ %177, %176 ], [ 1, %189 ], [ %188, %183 ]
  store i8 %180, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %181 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %182 = icmp ult i8 %180, %181
  br i1 %182, label %190, label %196
183:
  %184 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %185 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %186 = icmp ult i8 %184, %185
  %187 = zext i1 %186 to i8
  %188 = add i8 %184, %187
  br label %179
189:
  store i8 %167, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  br label %179
190:
  %191 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 122), align 1
  %192 = trunc nuw i8 %191 to i1
  %193 = zext i8 %180 to i16
  %194 = getelementptr i16, ptr getelementptr (i8, ptr @"kit_run_up", i16 -2), i16 %193
  %195 = load volatile i16, ptr %194, align 2
  br i1 %192, label %198, label %201
196:
  %197 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  br label %201
198:
  %199 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %200 = call i16 @llvm.umin.i16(i16 %199, i16 %195)
  br label %201
201:
  %202 = phi i16 [ %197, %196 ], [ %200, %198 ], [ %195, %190 ]
  %203 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %204 = zext i8 %203 to i16
  %205 = add i16 %202, %204
  %206 = trunc i16 %205 to i8
  %207 = lshr i16 %205, 8
  %208 = trunc nuw i16 %207 to i8
  store i8 %206, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %209 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %210 = and i8 %209, 2
  %211 = icmp eq i8 %210, 0
  %212 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %213 = trunc nuw i8 %212 to i1
  br i1 %211, label %214, label %219
214:
  br i1 %213, label %217, label %215
215:
  %216 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %208)
  br label %224
217:
  %218 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %208)
  br label %224
219:
  br i1 %213, label %222, label %220
220:
  %221 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %208)
  br label %224
222:
  %223 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %208)
  br label %224
224:
  %225 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %226 = and i8 %225, 32
  %227 = icmp eq i8 %226, 0
  br i1 %227, label %235, label %228
228:
  %229 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %230 = and i8 %229, 12
  %231 = icmp ne i8 %230, 0
  %232 = and i8 %229, 3
  %233 = icmp eq i8 %232, 0
  %234 = and i1 %231, %233
  br i1 %234, label %238, label %235
235:
  %236 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %237 = icmp eq i8 %236, 0
  br i1 %237, label %270, label %263
238:
  %239 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %240 = icmp eq i8 %239, 2
  br i1 %240, label %263, label %241
241:
  %242 = and i8 %229, 8
  %243 = icmp eq i8 %242, 0
  br i1 %243, label %244, label %246
244:
  %245 = icmp eq i8 %239, 0
  br i1 %245, label %254, label %235
246:
  %247 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %248 = and i8 %229, 16
  %249 = and i8 %248, %247
  %250 = icmp ne i8 %249, 0
  %251 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %252 = icmp slt i16 %251, 0
  %253 = select i1 %250, i1 %252, i1 false
  br i1 %253, label %235, label %260
254:
  %255 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %256 = add i8 %255, 1
  br label %257
257:
  %258 = phi i8 [ %256, %254 ], [ %261, %260 ]
  %259 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %258)
  br i1 %259, label %262, label %235
260:
  %261 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  br label %257
262:
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %263
263:
  %264 = phi i8 [ %236, %235 ], [ 2, %262 ], [ 2, %238 ]
  %265 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %266 = and i8 %265, 32
  %267 = icmp ne i8 %266, 0
  %268 = icmp eq i8 %264, 2
  %269 = and i1 %268, %267
  br i1 %269, label %311, label %306
270:
  %271 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %272 = icmp eq i8 %271, 0
  br i1 %272, label %273, label %288
273:
  %274 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %275 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %276 = zext i8 %274 to i16
  %277 = add i16 %275, %276
  %278 = trunc i16 %277 to i8
  %279 = lshr i16 %277, 8
  %280 = trunc nuw i16 %279 to i8
  %281 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %282 = and i8 %281, 7
  %283 = shl nsw i8 -1, %282
  %284 = and i8 %283, %278
  %285 = or i8 %284, %280
  %286 = call i8 @llvm.fshr.i8(i8 %285, i8 %285, i8 %281)
  %287 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %286)
  br i1 %287, label %290, label %289
288:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %471
289:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %471
290:
  %291 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %292 = and i8 %291, 64
  %293 = icmp eq i8 %292, 0
  br i1 %293, label %294, label %295
294:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %471
295:
  %296 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %297 = and i8 %296, 4
  %298 = icmp eq i8 %297, 0
  br i1 %298, label %294, label %299
299:
  %300 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %301 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %300)
  %302 = icmp sgt i8 %301, -1
  br i1 %302, label %303, label %294
303:
  %304 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %305 = add i16 %304, 1
  store i16 %305, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %471
306:
  %307 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1
  %308 = trunc nuw i8 %307 to i1
  %309 = icmp eq i8 %264, 3
  %310 = and i1 %309, %308
  br i1 %310, label %428, label %414
311:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %312 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %313 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %314 = and i8 %312, 16
  %315 = and i8 %314, %313
  %316 = icmp eq i8 %315, 0
  br i1 %316, label %317, label %321
317:
  %318 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %319 = and i8 %318, 3
  %320 = icmp eq i8 %319, 0
  br i1 %320, label %322, label %354
321:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %471
322:
  %323 = load i16, ptr @"kit_state", align 1
  %324 = trunc i16 %323 to i8
  %325 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %326 = lshr i8 %325, 1
  %327 = add i8 %326, %324
  %328 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %329 = and i8 %328, 7
  %330 = shl nuw i8 1, %329
  %331 = add i8 %330, -1
  %332 = and i8 %331, %327
  %333 = lshr i8 %330, 1
  %334 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %335 = lshr i8 %334, 1
  %336 = sub i8 %334, %335
  %337 = icmp samesign ult i8 %332, %333
  %338 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %339 = trunc nuw i8 %338 to i1
  br i1 %337, label %347, label %340
340:
  %341 = sub nuw nsw i8 %332, %333
  %342 = call i8 @llvm.umin.i8(i8 %336, i8 %341)
  br i1 %339, label %345, label %343
343:
  %344 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %342)
  br label %354
345:
  %346 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %342)
  br label %354
347:
  %348 = sub nuw nsw i8 %333, %332
  %349 = call i8 @llvm.umin.i8(i8 %336, i8 %348)
  br i1 %339, label %352, label %350
350:
  %351 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %349)
  br label %354
352:
  %353 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %349)
  br label %354
354:
  %355 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %356 = and i8 %355, 12
  %357 = add nsw i8 %356, -1
  %358 = icmp ult i8 %357, 11
  br i1 %358, label %359, label %369
359:
  %360 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 20), align 1
  %361 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %362 = zext i8 %361 to i16
  %363 = add i16 %360, %362
  %364 = trunc i16 %363 to i8
  %365 = lshr i16 %363, 8
  %366 = trunc nuw i16 %365 to i8
  store i8 %364, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %367 = and i8 %355, 8
  %368 = icmp eq i8 %367, 0
  br i1 %368, label %372, label %374
369:
  %370 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %371 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %370)
  br i1 %371, label %408, label %382
372:
  %373 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %366)
  br i1 %373, label %381, label %369
374:
  %375 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %376 = trunc nuw i8 %375 to i1
  br i1 %376, label %379, label %377
377:
  %378 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %366)
  br label %369
379:
  %380 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %366)
  br label %369
381:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %471
382:
  %383 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %384 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %385 = icmp eq i8 %383, %384
  br i1 %385, label %407, label %386
386:
  %387 = add i8 %383, 1
  %388 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %387)
  br i1 %388, label %389, label %407
389:
  %390 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %391 = trunc i16 %390 to i8
  %392 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %393 = add i8 %392, %391
  %394 = sub i8 0, %393
  %395 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %396 = and i8 %395, 7
  %397 = shl nsw i8 -1, %396
  %398 = xor i8 %397, -1
  %399 = and i8 %398, %394
  %400 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %401 = trunc nuw i8 %400 to i1
  br i1 %401, label %404, label %402
402:
  %403 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %399)
  br label %406
404:
  %405 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %399)
  br label %406
406:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %471
407:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %471
408:
  %409 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %410 = and i8 %409, 15
  %411 = icmp eq i8 %410, 0
  br i1 %411, label %471, label %412
412:
  %413 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 39), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %413)
  br label %471
414:
  %415 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %416 = icmp eq i8 %415, 0
  br i1 %416, label %421, label %417
417:
  %418 = add i8 %415, -1
  store i8 %418, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %419 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %420 = icmp eq i8 %419, 0
  br i1 %420, label %427, label %424
421:
  %422 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %423 = icmp eq i8 %422, 0
  br i1 %423, label %427, label %425
424:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %471
425:
  %426 = add i8 %422, -1
  store i8 %426, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %427
427:
  call void @"kit_rules::hero::footing::fly::<rules::Z80>"()
  br label %471
428:
  %429 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %430 = icmp eq i8 %429, 0
  br i1 %430, label %431, label %446
431:
  %432 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 75), align 1
  call void @kit_find_platform(i8 %432)
  %433 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %434 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  %435 = sub i8 %433, %434
  store i8 %433, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  call void @"kit_rules::hero::motion::step_across::<rules::Z80>"(i8 %435)
  %436 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %437 = add i8 %436, -1
  %438 = load i16, ptr @"kit_state", align 1
  %439 = trunc i16 %438 to i8
  %440 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %441 = sub i8 %437, %440
  %442 = add i8 %441, %439
  %443 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 2), align 1
  %444 = add i8 %443, %437
  %445 = icmp ult i8 %442, %444
  br i1 %445, label %448, label %447
446:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %471
447:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %471
448:
  %449 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %450 = trunc i16 %449 to i8
  %451 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %452 = add i8 %451, %450
  %453 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 3), align 1
  %454 = sub i8 %452, %453
  %455 = icmp slt i8 %454, 0
  br i1 %455, label %466, label %456
456:
  %457 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %458 = trunc nuw i8 %457 to i1
  br i1 %458, label %461, label %459
459:
  %460 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %454)
  br label %463
461:
  %462 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %454)
  br label %463
463:
  %464 = phi i8 [ %462, %461 ], [ %460, %459 ]
  %465 = icmp eq i8 %464, 0
  br i1 %465, label %470, label %469
466:
  %467 = sub i8 0, %454
  %468 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %467)
  br label %470
469:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %471
470:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %471
471:
  %472 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %473 = and i8 %472, 16
  %474 = icmp eq i8 %473, 0
  %475 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %476 = trunc nuw i8 %475 to i1
  %477 = select i1 %474, i1 true, i1 %476
  br i1 %477, label %478, label %481
478:
  %479 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 28), align 1
  %480 = trunc nuw i8 %479 to i1
  br i1 %480, label %482, label %483
481:
  call void @"kit_rules::hero::motion::feel_hazards::<rules::Z80>"()
  br label %478
482:
  call void @kit_shoot()
  br label %483
483:
  %484 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %485 = trunc nuw i8 %484 to i1
  %486 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %487 = icmp ne i8 %486, 0
  %488 = select i1 %485, i1 %487, i1 false
  br i1 %488, label %489, label %492
489:
  call void @kit_far_travel()
  %490 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 109), align 1
  %491 = trunc nuw i8 %490 to i1
  br i1 %491, label %505, label %492
492:
  %493 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1
  %494 = trunc nuw i8 %493 to i1
  br i1 %494, label %495, label %500
495:
  %496 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %497 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %498 = or i8 %497, %496
  %499 = icmp eq i8 %498, 0
  br i1 %499, label %500, label %501
500:
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  br label %502
501:
  call void @"kit_rules::camera::steer::<rules::Z80>"()
  br label %502
502:
  call void @kit_follow_camera()
  call void @"kit_rules::play::show::<rules::Z80>"()
  %503 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %504 = icmp eq i8 %503, 1
  br i1 %504, label %1, label %505
505:
  ret void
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
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 96), align 1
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

define internal { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %0, i16 %1) #16 {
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
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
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
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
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
  %9 = icmp ne i32 %7, 0
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 148), align 1
  %11 = trunc nuw i8 %10 to i1
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %15, label %13
13:
  %14 = icmp eq i8 %6, 0
  br i1 %14, label %232, label %16
15:
  call void @kit_on_touch()
  br label %13
16:
  %17 = add i8 %6, -1
  %18 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  %19 = trunc nuw i8 %18 to i1
  %20 = select i1 %19, i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 20), i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %21 = zext i8 %17 to i16
  %22 = mul nuw nsw i16 %21, 7
  %23 = add i16 %20, %22
  %24 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %25 = and i16 %24, 32
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %31, label %27
27:
  %28 = inttoptr i16 %23 to ptr
  %29 = load i8, ptr %28, align 1
  %30 = icmp eq i8 %29, 5
  br i1 %30, label %38, label %31
31:
  %32 = and i16 %24, 64
  %33 = icmp eq i16 %32, 0
  br i1 %33, label %74, label %34
34:
  %35 = inttoptr i16 %23 to ptr
  %36 = load i8, ptr %35, align 1
  %37 = icmp eq i8 %36, 6
  br i1 %37, label %81, label %74
38:
  %39 = add i16 %23, 1
  %40 = inttoptr i16 %39 to ptr
  %41 = load i8, ptr %40, align 1
  %42 = and i8 %41, 3
  %43 = zext nneg i8 %42 to i16
  %44 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %43
  %45 = load i8, ptr %44, align 1
  %46 = icmp eq i8 %45, 0
  br i1 %46, label %232, label %47
47:
  %48 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %49 = and i8 %48, 64
  %50 = icmp eq i8 %49, 0
  br i1 %50, label %51, label %232
51:
  %52 = add i8 %45, -1
  store i8 %52, ptr %44, align 1
  %53 = call { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %41)
  %54 = extractvalue { i16, i16 } %53, 0
  %55 = trunc nuw i16 %54 to i1
  br i1 %55, label %56, label %59
56:
  %57 = extractvalue { i16, i16 } %53, 1
  store i16 %57, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  store i8 %41, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %58 = or disjoint i8 %48, 64
  store i8 %58, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %63
59:
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %61 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %62 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %23, i8 %60, i8 %61)
  br label %63
63:
  %64 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %65 = and i8 %64, 4
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %70, label %67
67:
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %69 = or i8 %68, 4
  store i8 %69, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %70
70:
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 137), align 1
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %232
73:
  call void @kit_on_door()
  br label %232
74:
  %75 = and i16 %24, 128
  %76 = icmp eq i16 %75, 0
  br i1 %76, label %115, label %77
77:
  %78 = inttoptr i16 %23 to ptr
  %79 = load i8, ptr %78, align 1
  %80 = icmp eq i8 %79, 7
  br i1 %80, label %122, label %115
81:
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %84 = zext i8 %82 to i16
  %85 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %86 = and i8 %85, 15
  %87 = zext nneg i8 %86 to i16
  %88 = shl i16 %84, %87
  %89 = and i8 %85, 7
  %90 = shl nuw i8 1, %89
  %91 = zext i8 %90 to i16
  %92 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %93 = zext i8 %92 to i16
  %94 = sub nsw i16 %91, %93
  %95 = sdiv i16 %94, 2
  %96 = add i16 %95, %88
  %97 = zext i8 %83 to i16
  %98 = shl i16 %97, %87
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %100 = zext i8 %99 to i16
  %101 = sub nsw i16 %91, %100
  %102 = add i16 %101, %98
  %103 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  %104 = icmp eq i16 %96, %103
  %105 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %106 = icmp eq i16 %102, %105
  %107 = select i1 %104, i1 %106, i1 false
  br i1 %107, label %232, label %108
108:
  store i16 %96, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %102, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %109 = load i16, ptr @"kit_state", align 1
  %110 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  store i16 %109, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  store i16 %110, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  %111 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %23, i8 %82, i8 %83)
  %112 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 138), align 1
  %113 = trunc nuw i8 %112 to i1
  br i1 %113, label %114, label %232
114:
  call void @kit_on_checkpoint()
  br label %232
115:
  %116 = and i16 %24, 16
  %117 = icmp eq i16 %116, 0
  br i1 %117, label %142, label %118
118:
  %119 = inttoptr i16 %23 to ptr
  %120 = load i8, ptr %119, align 1
  %121 = icmp eq i8 %120, 4
  br i1 %121, label %149, label %142
122:
  %123 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 74), align 1
  %124 = trunc nuw i8 %123 to i1
  %125 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %126 = icmp eq i16 %125, 0
  %127 = xor i1 %124, true
  %128 = select i1 %127, i1 true, i1 %126
  %129 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %130 = icmp eq i8 %129, 1
  %131 = select i1 %128, i1 %130, i1 false
  br i1 %131, label %132, label %232
132:
  store i8 4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %133 = add i16 %23, 1
  %134 = inttoptr i16 %133 to ptr
  %135 = load i8, ptr %134, align 1
  %136 = icmp eq i8 %135, -1
  br i1 %136, label %138, label %137
137:
  store i8 %135, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  br label %138
138:
  %139 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 139), align 1
  %140 = trunc nuw i8 %139 to i1
  br i1 %140, label %141, label %232
141:
  call void @kit_on_exit()
  br label %232
142:
  %143 = and i16 %24, 15
  %144 = icmp eq i16 %143, 0
  br i1 %144, label %232, label %145
145:
  %146 = inttoptr i16 %23 to ptr
  %147 = load i8, ptr %146, align 1
  %148 = icmp ult i8 %147, 4
  br i1 %148, label %172, label %232
149:
  %150 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %151 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %152 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %23, i8 %150, i8 %151)
  br i1 %152, label %153, label %232
153:
  %154 = add i16 %23, 1
  %155 = inttoptr i16 %154 to ptr
  %156 = load i8, ptr %155, align 1
  %157 = and i8 %156, 3
  %158 = zext nneg i8 %157 to i16
  %159 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %158
  %160 = load i8, ptr %159, align 1
  %161 = call i8 @llvm.uadd.sat.i8(i8 %160, i8 1)
  store i8 %161, ptr %159, align 1
  %162 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %163 = and i8 %162, 4
  %164 = icmp eq i8 %163, 0
  br i1 %164, label %168, label %165
165:
  %166 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %167 = or i8 %166, 4
  store i8 %167, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %168
168:
  %169 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 136), align 1
  %170 = trunc nuw i8 %169 to i1
  br i1 %170, label %171, label %232
171:
  call void @kit_on_key()
  br label %232
172:
  %173 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %174 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %175 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %23, i8 %173, i8 %174)
  br i1 %175, label %176, label %232
176:
  %177 = add i16 %23, 3
  %178 = inttoptr i16 %177 to ptr
  %179 = load i16, ptr %178, align 1
  %180 = icmp eq i16 %179, 0
  br i1 %180, label %181, label %188
181:
  %182 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %183 = and i16 %182, 4
  %184 = icmp eq i16 %183, 0
  br i1 %184, label %189, label %185
185:
  %186 = load i8, ptr %146, align 1
  %187 = icmp eq i8 %186, 2
  br i1 %187, label %195, label %189
188:
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %179)
  br label %181
189:
  %190 = and i16 %182, 8
  %191 = icmp eq i16 %190, 0
  br i1 %191, label %203, label %192
192:
  %193 = load i8, ptr %146, align 1
  %194 = icmp eq i8 %193, 3
  br i1 %194, label %209, label %203
195:
  %196 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %197 = icmp ult i8 %196, 9
  %198 = zext i1 %197 to i8
  %199 = add i8 %196, %198
  store i8 %199, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %200 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %201 = and i8 %200, 2
  %202 = icmp eq i8 %201, 0
  br i1 %202, label %228, label %224
203:
  %204 = and i16 %182, 1
  %205 = icmp eq i16 %204, 0
  br i1 %205, label %228, label %206
206:
  %207 = load i8, ptr %146, align 1
  %208 = icmp eq i8 %207, 0
  br i1 %208, label %218, label %228
209:
  %210 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %211 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  %212 = icmp ult i8 %210, %211
  %213 = zext i1 %212 to i8
  %214 = add i8 %210, %213
  store i8 %214, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %215 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %216 = and i8 %215, 1
  %217 = icmp eq i8 %216, 0
  br i1 %217, label %228, label %224
218:
  %219 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %220 = call i16 @llvm.usub.sat.i16(i16 %219, i16 1)
  store i16 %220, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %221 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %222 = and i8 %221, 16
  %223 = icmp eq i8 %222, 0
  br i1 %223, label %228, label %224
224:
  %225 = phi i8 [ 1, %209 ], [ 2, %195 ], [ 16, %218 ]
  %226 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %227 = or i8 %226, %225
  store i8 %227, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %228
228:
  %229 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 135), align 1
  %230 = trunc nuw i8 %229 to i1
  br i1 %230, label %231, label %232
231:
  call void @kit_on_pickup()
  br label %232
232:
  ret void
}

define internal void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0) #4 {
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

define internal { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %0) #8 {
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
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1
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
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 110), align 1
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %4, label %3
3:
  ret void
4:
  %5 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %6 = and i16 %5, 288
  %7 = icmp eq i16 %6, 0
  br i1 %7, label %138, label %8
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %10 = and i8 %9, 64
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %138, label %12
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
  br i1 %30, label %128, label %31
31:
  %32 = add i8 %29, -1
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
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
  %43 = and i16 %41, 256
  %44 = icmp eq i16 %43, 0
  br i1 %44, label %128, label %45
45:
  %46 = inttoptr i16 %38 to ptr
  %47 = load i8, ptr %46, align 1
  %48 = icmp eq i8 %47, 8
  br i1 %48, label %61, label %128
49:
  %50 = and i16 %41, 32
  %51 = icmp eq i16 %50, 0
  br i1 %51, label %128, label %52
52:
  %53 = inttoptr i16 %38 to ptr
  %54 = load i8, ptr %53, align 1
  %55 = icmp eq i8 %54, 5
  br i1 %55, label %56, label %128
56:
  %57 = add i16 %38, 1
  %58 = inttoptr i16 %57 to ptr
  %59 = load i8, ptr %58, align 1
  %60 = icmp eq i8 %59, %39
  br i1 %60, label %61, label %128
61:
  %62 = add i16 %38, 2
  %63 = inttoptr i16 %62 to ptr
  %64 = load i8, ptr %63, align 1
  %65 = and i8 %64, 2
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %99, label %67
67:
  %68 = load i16, ptr @"kit_state", align 1
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %70 = add i8 %69, -1
  %71 = zext i8 %70 to i16
  %72 = add i16 %68, %71
  %73 = trunc i16 %68 to i8
  %74 = lshr i16 %68, 8
  %75 = trunc nuw i16 %74 to i8
  %76 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %77 = and i8 %76, 7
  %78 = shl nsw i8 -1, %77
  %79 = and i8 %78, %73
  %80 = or i8 %79, %75
  %81 = call i8 @llvm.fshr.i8(i8 %80, i8 %80, i8 %76)
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1
  %83 = trunc nuw i8 %82 to i1
  br i1 %83, label %84, label %87
84:
  %85 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %86 = add i8 %85, -1
  br label %87
87:
  %88 = phi i8 [ %86, %84 ], [ 0, %67 ]
  %89 = add i8 %88, %23
  %90 = icmp ugt i8 %81, %89
  br i1 %90, label %99, label %91
91:
  %92 = trunc i16 %72 to i8
  %93 = lshr i16 %72, 8
  %94 = trunc nuw i16 %93 to i8
  %95 = and i8 %78, %92
  %96 = or i8 %95, %94
  %97 = call i8 @llvm.fshr.i8(i8 %96, i8 %96, i8 %76)
  %98 = icmp ugt i8 %23, %97
  br i1 %98, label %99, label %101
99:
  %100 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %38, i8 %23, i8 %26)
  br label %128
101:
  %102 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %104 = add i8 %103, -1
  %105 = zext i8 %104 to i16
  %106 = add i16 %102, %105
  %107 = trunc i16 %102 to i8
  %108 = lshr i16 %102, 8
  %109 = trunc nuw i16 %108 to i8
  %110 = and i8 %78, %107
  %111 = or i8 %110, %109
  %112 = call i8 @llvm.fshr.i8(i8 %111, i8 %111, i8 %76)
  br i1 %83, label %113, label %116
113:
  %114 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  %115 = add i8 %114, -1
  br label %116
116:
  %117 = phi i8 [ %115, %113 ], [ 0, %101 ]
  %118 = add i8 %117, %26
  %119 = icmp ugt i8 %112, %118
  br i1 %119, label %99, label %120
120:
  %121 = trunc i16 %106 to i8
  %122 = lshr i16 %106, 8
  %123 = trunc nuw i16 %122 to i8
  %124 = and i8 %78, %121
  %125 = or i8 %124, %123
  %126 = call i8 @llvm.fshr.i8(i8 %125, i8 %125, i8 %76)
  %127 = icmp ugt i8 %26, %126
  br i1 %127, label %99, label %138
128:
  %129 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %130 = add i16 %129, 2
  store i16 %130, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %131 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %132 = add i8 %131, -1
  store i8 %132, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %133 = icmp eq i8 %132, 0
  br i1 %133, label %135, label %134
134:
  br label %4
135:
  %136 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %137 = and i8 %136, -65
  store i8 %137, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %134
138:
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
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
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

define internal void @"kit_rules::travel::leave::<rules::Z80>"(i16 %0) #2 {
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %6
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %6, label %9
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %76, label %97
9:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 106), align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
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
  %59 = load i8, ptr @"kit_settings", align 1
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %97
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %46
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %11
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %9 = or i8 %8, %7
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %11, label %14
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %15, label %16
14:
  call void @"kit_rules::camera::steer::<rules::Z80>"()
  br label %11
15:
  call void @kit_follow_camera()
  br label %16
16:
  %17 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %18 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %17, i16 %18)
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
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
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %28 = icmp eq i8 %27, 5
  br i1 %28, label %30, label %29
29:
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  br label %30
30:
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 145), align 1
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %2 = icmp eq i8 %1, 1
  br i1 %2, label %3, label %12
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %5 = icmp ne i8 %4, 1
  %6 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %7 = icmp slt i16 %6, 0
  %8 = select i1 %5, i1 true, i1 %7
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 70), align 1
  %10 = trunc nuw i8 %9 to i1
  %11 = select i1 %8, i1 true, i1 %10
  br i1 %11, label %16, label %13
12:
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  br label %16
13:
  %14 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 14), align 1
  %15 = sub i16 0, %14
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 %15)
  br label %16
16:
  %17 = phi i8 [ 0, %12 ], [ 1, %13 ], [ 0, %3 ]
  ret i8 %17
}

define void @"kit_take_hit"() #1 {
  call void @"kit_rules::hero::health::hurt::<rules::Z80>"()
  ret void
}

define void @"kit_touch_sign"(i16 %0) #7 {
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
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 140), align 1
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

define void @"refresh_status"() #7 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %3 = or i8 %2, %1
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  ret void
}
