; Generated from crates/kit/z80/rules.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"camera_limits" = external global [2 x i16]
@"kit_hero_steps" = external global i8
@"kit_page_ending" = external global i8
@"kit_page_game_over" = external global i8
@"kit_page_paused" = external global i8
@"kit_page_status" = external global i8
@"kit_page_title" = external global i8
@"kit_platform" = external global { i8, i8, i8, i8, i8 }
@"kit_run_up" = external global i16
@"kit_settings" = external global <{ i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i8, i16, i16, i16, i16, i8, i8, i8, i8, i8, i8, i8, [10 x i16], i8, i16, i16, i16, [2 x { i8, i8, i8 }], i8, [2 x i16], i8, [2 x i16], i8, i8, i8, i8, i16, i8, i8, i8, i16, i8, i8, i8, i8, i8, i8, i8, i8, [4 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [22 x i8] }>
@"kit_state" = external global <{ i16, i16, i16, i8, i8, i8, i8, i8, i8, i16, i16, [4 x i8], i8, i8, i8, i16, i16, i16, i16, i8, i8, i16, i8, i8, i8, i16, i8, i8, i16, i16, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], i8, i8, { i8, i8 }, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i16, i16, i16, i16, i8, [2 x i8], [2 x i8], i8, i16, i8, i8, i16, i16, i16 }>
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

define void @"game_main"() #8 {
  store i16 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 81), align 1
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 140), align 1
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

define void @"kit_add_score"(i16 %0) #9 {
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0)
  ret void
}

define void @"kit_dismiss_sign"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 112), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %12
3:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  br label %4
4:
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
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

define void @"kit_play"() #1 {
  call void @"kit_rules::play::until_stopped::<rules::Z80>"()
  ret void
}

define void @"kit_print_own_text"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 112), align 1
  %2 = trunc nuw i8 %1 to i1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %4 = trunc nuw i8 %3 to i1
  %5 = select i1 %2, i1 %4, i1 false
  br i1 %5, label %6, label %20
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %19, label %9
9:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %19, label %12
12:
  %13 = phi i8 [ %16, %15 ], [ 0, %9 ]
  %14 = icmp ugt i8 %7, %13
  br i1 %14, label %15, label %19
15:
  %16 = add nuw i8 %13, 1
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 101), align 1
  %18 = add i8 %17, %13
  call void @clear_line(i8 %18)
  br label %12
19:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  br label %20
20:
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

define internal i16 @"kit_rules::camera::toward"(i16 %0, i16 %1, i1 %2, i8 %3) #14 {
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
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
  %49 = load i8, ptr @"kit_settings", align 1
  %50 = trunc nuw i8 %49 to i1
  %51 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  %52 = zext i1 %51 to i8
  store i8 %52, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %53 = select i1 %50, i8 1, i8 4
  store i8 %53, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  call void @llvm.memset.p0.i64(ptr align 1 getelementptr nuw (i8, ptr @"kit_state", i16 66), i8 0, i64 7, i1 false)
  %54 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  %55 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  %56 = select i1 %50, i16 %54, i16 %55
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %56)
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  store i8 %57, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 57), align 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 60), align 1
  %60 = load i16, ptr @"kit_state", align 1
  %61 = trunc i16 %60 to i8
  %62 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %63 = trunc i16 %62 to i8
  store i8 %61, ptr getelementptr nuw (i8, ptr @"kit_state", i16 86), align 1
  store i8 %63, ptr getelementptr nuw (i8, ptr @"kit_state", i16 87), align 1
  store i8 %58, ptr getelementptr nuw (i8, ptr @"kit_state", i16 88), align 1
  store i8 %59, ptr getelementptr nuw (i8, ptr @"kit_state", i16 89), align 1
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  ret void
}

define internal void @"kit_rules::flow::game::<rules::Z80>"() #1 {
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 113), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %4
3:
  call void @kit_restore_settings()
  br label %4
4:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 73), align 1
  store i8 %5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9
8:
  call void @play_music(i8 0)
  br label %9
9:
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 106), align 1
  %11 = icmp eq i8 %10, -1
  br i1 %11, label %13, label %12
12:
  call void @show_still(i8 %10)
  br label %13
13:
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 62), align 1
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %21
16:
  %17 = load i32, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 63), align 1
  %18 = lshr i32 %17, 16
  %19 = trunc nuw i32 %18 to i16
  %20 = trunc i32 %17 to i16
  store i16 %20, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  store i16 %19, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %21
21:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_title" to i16), i8 -1)
  %22 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 134), align 1
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %24, label %25
24:
  call void @kit_on_title()
  br label %25
25:
  %26 = xor i1 %15, true
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 %26, i8 1, i8 16)
  br i1 %11, label %27, label %31
27:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 132), align 1
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %32
30:
  call void @kit_on_start()
  br label %32
31:
  call void @show_still(i8 -1)
  br label %27
32:
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %35, label %38
35:
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %39, label %40
38:
  call void @enter_level(i8 %33)
  br label %40
39:
  call void @blank_for_tune(i8 0)
  br label %40
40:
  br label %41
41:
  %42 = call i1 @"kit_rules::flow::play_level::<rules::Z80>"()
  br i1 %42, label %57, label %43
43:
  store i8 5, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %46, label %48
46:
  %47 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 118), align 1
  call void @play_music(i8 %47)
  br label %48
48:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %49 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 107), align 1
  %50 = icmp eq i8 %49, -1
  br i1 %50, label %52, label %51
51:
  call void @show_still(i8 %49)
  br label %53
52:
  call void @hide_line(i8 -1)
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  br label %53
53:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_game_over" to i16), i8 -1)
  %54 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 137), align 1
  %55 = trunc nuw i8 %54 to i1
  br i1 %55, label %56, label %61
56:
  call void @kit_on_game_over()
  br label %61
57:
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 72), align 1
  %60 = icmp ult i8 %58, %59
  br i1 %60, label %64, label %65
61:
  %62 = phi i1 [ %88, %87 ], [ false, %53 ], [ false, %56 ]
  %63 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 83), align 1
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 %62, i8 %63, i8 16)
  call void @enter_level(i8 0)
  ret void
64:
  store i8 %58, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  call void @enter_level(i8 %58)
  br label %41
65:
  store i8 6, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %66 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %67 = trunc nuw i8 %66 to i1
  br i1 %67, label %68, label %70
68:
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 119), align 1
  call void @play_music(i8 %69)
  br label %70
70:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 108), align 1
  %72 = icmp eq i8 %71, -1
  br i1 %72, label %74, label %73
73:
  call void @show_still(i8 %71)
  br label %75
74:
  call void @hide_line(i8 -1)
  br label %75
75:
  %76 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 67), align 1
  %77 = trunc nuw i8 %76 to i1
  br i1 %77, label %78, label %83
78:
  %79 = load i32, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 68), align 1
  %80 = lshr i32 %79, 16
  %81 = trunc nuw i32 %80 to i16
  %82 = trunc i32 %79 to i16
  store i16 %82, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  store i16 %81, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  br label %83
83:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_ending" to i16), i8 -1)
  %84 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 138), align 1
  %85 = trunc nuw i8 %84 to i1
  br i1 %85, label %86, label %87
86:
  call void @kit_on_ending()
  br label %87
87:
  %88 = xor i1 %77, true
  br label %61
}

define internal i1 @"kit_rules::flow::play_level::<rules::Z80>"() #1 {
  call void @"kit_rules::flow::set_out::<rules::Z80>"()
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %6
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %5 = add i8 %4, 1
  call void @play_music(i8 %5)
  br label %6
6:
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 109), align 1
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %15
9:
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %11 = trunc nuw i8 %10 to i1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %13 = icmp eq i8 %12, 7
  %14 = select i1 %11, i1 %13, i1 false
  br i1 %14, label %15, label %33
15:
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %28, label %18
18:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %19 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %28, label %21
21:
  %22 = phi i8 [ %25, %24 ], [ 0, %18 ]
  %23 = icmp ugt i8 %16, %22
  br i1 %23, label %24, label %28
24:
  %25 = add nuw i8 %22, 1
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 101), align 1
  %27 = add i8 %26, %22
  call void @clear_line(i8 %27)
  br label %21
28:
  call void @hide_line(i8 -1)
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 135), align 1
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %32
31:
  call void @kit_on_level()
  br label %32
32:
  br label %38
33:
  %34 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 12) to ptr), align 1
  %35 = icmp eq i8 %34, -1
  br i1 %35, label %15, label %36
36:
  call void @show_still(i8 %34)
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 83), align 1
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 false, i8 %37, i8 16)
  call void @show_still(i8 -1)
  br label %15
38:
  %39 = call i1 @"kit_rules::flow::play_life::<rules::Z80>"()
  br i1 %39, label %85, label %40
40:
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %42 = add i8 %41, -1
  store i8 %42, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %45 = or i8 %44, %43
  store i8 %45, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %46 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 125), align 1
  %47 = trunc nuw i8 %46 to i1
  br i1 %47, label %48, label %49
48:
  call void @kit_on_die()
  br label %49
49:
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %51 = trunc nuw i8 %50 to i1
  %52 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 54), align 1
  %53 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 50), align 1
  %54 = sub i16 0, %53
  %55 = select i1 %51, i16 %52, i16 %54
  store i16 %55, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %58, label %59
58:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 38), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 40), align 1
  br label %59
59:
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 80), align 1
  br label %61
61:
  %62 = phi i8 [ %60, %59 ], [ %81, %80 ]
  %63 = icmp eq i8 %62, 0
  br i1 %63, label %82, label %64
64:
  %65 = load i8, ptr @"kit_settings", align 1
  %66 = trunc nuw i8 %65 to i1
  %67 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 49), align 1
  %68 = trunc nuw i8 %67 to i1
  br i1 %68, label %70, label %69
69:
  br i1 %66, label %75, label %74
70:
  %71 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 72), align 1
  %72 = trunc nuw i8 %71 to i1
  %73 = select i1 %66, i1 %72, i1 false
  br i1 %73, label %79, label %77
74:
  store i8 %62, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %80
75:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  %76 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 37), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %76)
  br label %80
77:
  %78 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 33), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %78)
  br label %80
79:
  call void @"kit_rules::hero::health::tumble::<rules::Z80>"()
  br label %80
80:
  call void @kit_far_look_on()
  %81 = add i8 %62, -1
  br label %61
82:
  %83 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %84 = icmp eq i8 %83, 0
  br i1 %84, label %94, label %92
85:
  %86 = phi i1 [ %39, %38 ]
  %87 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %88 = trunc nuw i8 %87 to i1
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %90 = icmp eq i8 %89, 7
  %91 = select i1 %88, i1 %90, i1 false
  br i1 %91, label %94, label %96
92:
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 26), align 1
  store i8 %93, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %38
94:
  %95 = phi i1 [ %86, %106 ], [ %86, %85 ], [ %39, %82 ]
  ret i1 %95
96:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %97 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 116), align 1
  %98 = trunc nuw i8 %97 to i1
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 115), align 1
  %100 = trunc nuw i8 %99 to i1
  %101 = select i1 %98, i1 %100, i1 false
  br i1 %101, label %102, label %104
102:
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 117), align 1
  call void @play_music(i8 %103)
  br label %104
104:
  %105 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 81), align 1
  br label %106
106:
  %107 = phi i16 [ 0, %104 ], [ %110, %109 ]
  %108 = icmp ult i16 %107, %105
  br i1 %108, label %109, label %94
109:
  %110 = add nuw i16 %107, 1
  call void @kit_far_look_on()
  br label %106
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
  br label %7
7:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 -1)
  br label %8
8:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  call void @kit_cut()
  call void @kit_far_play()
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %10 = icmp eq i8 %9, 2
  br i1 %10, label %19, label %11
11:
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %50
14:
  %15 = icmp ne i8 %9, 7
  %16 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 141), align 1
  %17 = trunc nuw i8 %16 to i1
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %53, label %54
19:
  %20 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 133), align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %23
22:
  call void @kit_on_pause()
  br label %23
23:
  %24 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %26, label %35
26:
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  br label %27
27:
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %35, label %30
30:
  %31 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %32 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %33 = icmp eq i16 %31, %32
  br i1 %33, label %35, label %34
34:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %27
35:
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_paused" to i16), i8 -1)
  call void @"kit_rules::flow::wait::<rules::Z80>"(i1 true, i8 1, i8 48)
  br label %36
36:
  %37 = phi i16 [ ptrtoint (ptr @"kit_page_paused" to i16), %35 ], [ %45, %41 ]
  %38 = inttoptr i16 %37 to ptr
  %39 = load i8, ptr %38, align 1
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %46, label %41
41:
  %42 = add i16 %37, 1
  %43 = inttoptr i16 %42 to ptr
  %44 = load i8, ptr %43, align 1
  call void @hide_line(i8 %44)
  %45 = add i16 %37, 5
  br label %36
46:
  %47 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %7, label %49
49:
  br label %8
50:
  %51 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 141), align 1
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %53, label %54
53:
  call void @kit_on_controls()
  br label %54
54:
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %56 = icmp samesign ugt i8 %55, 2
  br i1 %56, label %57, label %49
57:
  %58 = phi i8 [ %55, %54 ]
  %59 = icmp ne i8 %58, 3
  ret i1 %59
}

define internal void @"kit_rules::flow::set_out::<rules::Z80>"() #1 {
  %1 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 2) to ptr), align 1
  %2 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 4) to ptr), align 1
  store i16 %1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %8
5:
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 41), align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %23, label %20
8:
  %9 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 2) to ptr), align 1
  %10 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 4) to ptr), align 1
  store i16 %9, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  store i16 %10, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  %11 = load i16, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 6) to ptr), align 1
  store i16 %11, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 20), align 1
  %13 = add i8 %12, 1
  store i8 %13, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  call void @"kit_rules::flow::begin_life::<rules::Z80>"()
  %15 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %16 = trunc nuw i8 %15 to i1
  %17 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %18 = icmp eq i8 %17, 7
  %19 = select i1 %16, i1 %18, i1 false
  br i1 %19, label %25, label %24
20:
  %21 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 42), align 1
  %22 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 44), align 1
  store i16 %21, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %22, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  br label %23
23:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 63), align 1
  br label %8
24:
  store i32 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  br label %27
25:
  %26 = call i8 @llvm.umax.i8(i8 %14, i8 1)
  store i8 %26, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  br label %27
27:
  ret void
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
  %11 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 136), align 1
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

define internal i16 @"kit_rules::grid::outside"(i16 %0, i16 %1) #14 {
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
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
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
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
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
  %14 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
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
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 120), align 1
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
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 121), align 1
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
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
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
  %27 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 124), align 1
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
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %4, label %5
4:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 47), align 1
  br label %5
5:
  ret void
}

define internal void @"kit_rules::hero::health::tumble::<rules::Z80>"() #6 {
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
  br i1 %13, label %14, label %30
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
  br i1 %25, label %26, label %32
26:
  %27 = add nuw i8 %23, 1
  %28 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %27)
  %29 = icmp sgt i8 %28, -1
  br i1 %29, label %30, label %32
30:
  %31 = load i16, ptr @"kit_state", align 1
  br label %44
32:
  %33 = phi i8 [ 2, %14 ], [ 1, %26 ]
  %34 = load i16, ptr @"kit_state", align 1
  %35 = trunc i16 %34 to i8
  %36 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %37 = add i8 %36, %35
  %38 = sub i8 0, %37
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %40 = and i8 %39, 7
  %41 = shl nsw i8 -1, %40
  %42 = xor i8 %41, -1
  %43 = and i8 %42, %38
  br label %44
44:
  %45 = phi i8 [ %43, %32 ], [ %0, %30 ]
  %46 = phi i16 [ %34, %32 ], [ %31, %30 ]
  %47 = phi i8 [ %33, %32 ], [ 0, %30 ]
  %48 = zext i8 %45 to i16
  %49 = add i16 %46, %48
  store i16 %49, ptr @"kit_state", align 1
  ret i8 %47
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
  br i1 %9, label %10, label %22
10:
  %11 = lshr i16 %2, 8
  %12 = trunc nuw i16 %11 to i8
  %13 = sub i8 0, %6
  %14 = and i8 %13, %3
  %15 = or i8 %14, %12
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %24, label %17
17:
  %18 = call i8 @llvm.fshr.i8(i8 %15, i8 %15, i8 %4)
  %19 = add i8 %18, -1
  %20 = call i8 @"kit_rules::hero::motion::look::<false, rules::Z80>"(i8 %19)
  %21 = icmp sgt i8 %20, -1
  br i1 %21, label %22, label %24
22:
  %23 = load i16, ptr @"kit_state", align 1
  br label %33
24:
  %25 = phi i8 [ 2, %10 ], [ 1, %17 ]
  %26 = load i16, ptr @"kit_state", align 1
  %27 = trunc i16 %26 to i8
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %29 = and i8 %28, 7
  %30 = shl nsw i8 -1, %29
  %31 = xor i8 %30, -1
  %32 = and i8 %31, %27
  br label %33
33:
  %34 = phi i8 [ %32, %24 ], [ %0, %22 ]
  %35 = phi i16 [ %26, %24 ], [ %23, %22 ]
  %36 = phi i8 [ %25, %24 ], [ 0, %22 ]
  %37 = zext i8 %34 to i16
  %38 = sub i16 %35, %37
  store i16 %38, ptr @"kit_state", align 1
  ret i8 %36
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
  br i1 %13, label %14, label %35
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
  br i1 %25, label %26, label %37
26:
  %27 = add nuw i8 %23, 1
  %28 = load i8, ptr @"kit_settings", align 1
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %32
30:
  %31 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %27)
  br i1 %31, label %37, label %35
32:
  %33 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %27)
  %34 = icmp slt i8 %33, 0
  br i1 %34, label %37, label %35
35:
  %36 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %49
37:
  %38 = phi i8 [ 2, %14 ], [ 1, %30 ], [ 1, %32 ]
  %39 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %40 = trunc i16 %39 to i8
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %42 = add i8 %41, %40
  %43 = sub i8 0, %42
  %44 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %45 = and i8 %44, 7
  %46 = shl nsw i8 -1, %45
  %47 = xor i8 %46, -1
  %48 = and i8 %47, %43
  br label %49
49:
  %50 = phi i8 [ %48, %37 ], [ %0, %35 ]
  %51 = phi i16 [ %39, %37 ], [ %36, %35 ]
  %52 = phi i8 [ %38, %37 ], [ 0, %35 ]
  %53 = zext i8 %50 to i16
  %54 = add i16 %51, %53
  store i16 %54, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  ret i8 %52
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
  br i1 %9, label %10, label %22
10:
  %11 = lshr i16 %2, 8
  %12 = trunc nuw i16 %11 to i8
  %13 = sub i8 0, %6
  %14 = and i8 %13, %3
  %15 = or i8 %14, %12
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %24, label %17
17:
  %18 = call i8 @llvm.fshr.i8(i8 %15, i8 %15, i8 %4)
  %19 = add i8 %18, -1
  %20 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %19)
  %21 = icmp sgt i8 %20, -1
  br i1 %21, label %22, label %24
22:
  %23 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  br label %33
24:
  %25 = phi i8 [ 2, %10 ], [ 1, %17 ]
  %26 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %27 = trunc i16 %26 to i8
  %28 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %29 = and i8 %28, 7
  %30 = shl nsw i8 -1, %29
  %31 = xor i8 %30, -1
  %32 = and i8 %31, %27
  br label %33
33:
  %34 = phi i8 [ %32, %24 ], [ %0, %22 ]
  %35 = phi i16 [ %26, %24 ], [ %23, %22 ]
  %36 = phi i8 [ %25, %24 ], [ 0, %22 ]
  %37 = zext i8 %34 to i16
  %38 = sub i16 %35, %37
  store i16 %38, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  ret i8 %36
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
  br i1 %3, label %130, label %4
4:
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %6 = and i8 %5, 64
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %132, label %8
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
  br i1 %26, label %121, label %27
27:
  %28 = add i8 %25, -1
  %29 = zext i8 %28 to i16
  %30 = mul nuw nsw i16 %29, 7
  %31 = add i16 %30, add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %32 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  %33 = icmp eq i8 %32, -1
  %34 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  br i1 %33, label %35, label %42
35:
  %36 = and i16 %34, 256
  %37 = icmp eq i16 %36, 0
  br i1 %37, label %121, label %38
38:
  %39 = inttoptr i16 %31 to ptr
  %40 = load i8, ptr %39, align 1
  %41 = icmp eq i8 %40, 8
  br i1 %41, label %54, label %121
42:
  %43 = and i16 %34, 32
  %44 = icmp eq i16 %43, 0
  br i1 %44, label %121, label %45
45:
  %46 = inttoptr i16 %31 to ptr
  %47 = load i8, ptr %46, align 1
  %48 = icmp eq i8 %47, 5
  br i1 %48, label %49, label %121
49:
  %50 = add i16 %30, add (i16 ptrtoint (ptr @"level_data" to i16), i16 14)
  %51 = inttoptr i16 %50 to ptr
  %52 = load i8, ptr %51, align 1
  %53 = icmp eq i8 %52, %32
  br i1 %53, label %54, label %121
54:
  %55 = add i16 %30, add (i16 ptrtoint (ptr @"level_data" to i16), i16 15)
  %56 = inttoptr i16 %55 to ptr
  %57 = load i8, ptr %56, align 1
  %58 = and i8 %57, 2
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %92, label %60
60:
  %61 = load i16, ptr @"kit_state", align 1
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %63 = add i8 %62, -1
  %64 = zext i8 %63 to i16
  %65 = add i16 %61, %64
  %66 = trunc i16 %61 to i8
  %67 = lshr i16 %61, 8
  %68 = trunc nuw i16 %67 to i8
  %69 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %70 = and i8 %69, 7
  %71 = shl nsw i8 -1, %70
  %72 = and i8 %71, %66
  %73 = or i8 %72, %68
  %74 = call i8 @llvm.fshr.i8(i8 %73, i8 %73, i8 %69)
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 78), align 1
  %76 = trunc nuw i8 %75 to i1
  br i1 %76, label %77, label %80
77:
  %78 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 10) to ptr), align 1
  %79 = add i8 %78, -1
  br label %80
80:
  %81 = phi i8 [ %79, %77 ], [ 0, %60 ]
  %82 = add i8 %81, %19
  %83 = icmp ugt i8 %74, %82
  br i1 %83, label %92, label %84
84:
  %85 = trunc i16 %65 to i8
  %86 = lshr i16 %65, 8
  %87 = trunc nuw i16 %86 to i8
  %88 = and i8 %71, %85
  %89 = or i8 %88, %87
  %90 = call i8 @llvm.fshr.i8(i8 %89, i8 %89, i8 %69)
  %91 = icmp ugt i8 %19, %90
  br i1 %91, label %92, label %94
92:
  %93 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %31, i8 %19, i8 %22)
  br label %121
94:
  %95 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %97 = add i8 %96, -1
  %98 = zext i8 %97 to i16
  %99 = add i16 %95, %98
  %100 = trunc i16 %95 to i8
  %101 = lshr i16 %95, 8
  %102 = trunc nuw i16 %101 to i8
  %103 = and i8 %71, %100
  %104 = or i8 %103, %102
  %105 = call i8 @llvm.fshr.i8(i8 %104, i8 %104, i8 %69)
  br i1 %76, label %106, label %109
106:
  %107 = load i8, ptr inttoptr (i16 add (i16 ptrtoint (ptr @"level_data" to i16), i16 11) to ptr), align 1
  %108 = add i8 %107, -1
  br label %109
109:
  %110 = phi i8 [ %108, %106 ], [ 0, %94 ]
  %111 = add i8 %110, %22
  %112 = icmp ugt i8 %105, %111
  br i1 %112, label %92, label %113
113:
  %114 = trunc i16 %99 to i8
  %115 = lshr i16 %99, 8
  %116 = trunc nuw i16 %115 to i8
  %117 = and i8 %71, %114
  %118 = or i8 %117, %116
  %119 = call i8 @llvm.fshr.i8(i8 %118, i8 %118, i8 %69)
  %120 = icmp ugt i8 %22, %119
  br i1 %120, label %92, label %130
121:
  %122 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %123 = add i16 %122, 2
  store i16 %123, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  %124 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %125 = add i8 %124, -1
  store i8 %125, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %126 = icmp eq i8 %125, 0
  br i1 %126, label %127, label %142
127:
  %128 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %129 = and i8 %128, -65
  store i8 %129, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %142
130:
  %131 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %132
132:
  %133 = phi i8 [ %131, %130 ], [ %5, %4 ]
  %134 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %135 = and i8 %133, 63
  %136 = and i8 %135, %134
  %137 = icmp eq i8 %136, 0
  br i1 %137, label %143, label %138
138:
  %139 = sub nsw i8 0, %136
  %140 = and i8 %136, %139
  %141 = xor i8 %140, %133
  store i8 %141, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  call void @"kit_rules::text::page::print_pieces::<rules::Z80>"(i16 ptrtoint (ptr @"kit_page_status" to i16), i8 %140)
  br label %142
142:
  ret void
143:
  %144 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 102), align 1
  %145 = icmp eq i8 %144, 0
  %146 = icmp sgt i8 %133, -1
  %147 = or i1 %145, %146
  br i1 %147, label %142, label %148
148:
  %149 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  store i16 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 95), align 1
  %150 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %151 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  %152 = icmp eq i16 %150, %151
  br i1 %152, label %153, label %155
153:
  store i16 %149, ptr getelementptr nuw (i8, ptr @"kit_state", i16 97), align 1
  store i16 %149, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %154 = icmp eq i16 %149, 0
  br i1 %154, label %157, label %160
155:
  %156 = icmp eq i16 %149, %151
  br i1 %156, label %160, label %159
157:
  %158 = and i8 %133, 127
  store i8 %158, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %142
159:
  call void @"kit_rules::text::signs::rub_out::<rules::Z80>"()
  br label %142
160:
  %161 = phi i16 [ %150, %155 ], [ %149, %153 ]
  %162 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 103), align 1
  br label %163
163:
  %164 = phi i16 [ %161, %160 ], [ %176, %171 ]
  %165 = phi i8 [ %162, %160 ], [ %177, %171 ]
  %166 = icmp eq i8 %165, 0
  br i1 %166, label %142, label %167
167:
  %168 = inttoptr i16 %164 to ptr
  %169 = load i8, ptr %168, align 1
  %170 = icmp eq i8 %169, -1
  br i1 %170, label %142, label %171
171:
  %172 = add i16 %164, 2
  %173 = inttoptr i16 %172 to ptr
  %174 = load i8, ptr %173, align 1
  call void @"kit_rules::text::signs::put::<rules::Z80>"(i16 %164, i8 %174)
  %175 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %176 = add i16 %175, 3
  store i16 %176, ptr getelementptr nuw (i8, ptr @"kit_state", i16 99), align 1
  %177 = add i8 %165, -1
  br label %163
}

define internal void @"kit_rules::play::show::<rules::Z80>"() #0 {
  %1 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 29), align 1
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 27), align 1
  call void @start_picture(i16 %1, i16 %2)
  call void @kit_run_objects()
  call void @"kit_rules::hero::animation::draw::<rules::Z80>"()
  %3 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 136), align 1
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
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %15
8:
  %9 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 141), align 1
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %12
11:
  call void @kit_on_controls()
  br label %12
12:
  %13 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %14 = icmp eq i8 %13, 1
  br i1 %14, label %19, label %484
15:
  %16 = phi i8 [ %27, %19 ], [ %5, %1 ]
  %17 = and i8 %16, 32
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %28, label %31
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
  %29 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 114), align 1
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %32, label %33
31:
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  br label %484
32:
  call void @kit_talk()
  br label %33
33:
  %34 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %38, label %36
36:
  %37 = add i8 %34, -1
  store i8 %37, ptr getelementptr nuw (i8, ptr @"kit_state", i16 10), align 1
  br label %38
38:
  %39 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %40 = trunc nuw i8 %39 to i1
  %41 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 46), align 1
  %42 = icmp ne i8 %41, 0
  %43 = select i1 %40, i1 %42, i1 false
  br i1 %43, label %47, label %44
44:
  %45 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1
  %46 = trunc nuw i8 %45 to i1
  br i1 %46, label %48, label %51
47:
  call void @"kit_rules::hero::find_footing::<rules::Z80>"()
  br label %44
48:
  %49 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %50 = trunc i16 %49 to i8
  store i8 %50, ptr getelementptr nuw (i8, ptr @"kit_state", i16 74), align 1
  br label %51
51:
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 110), align 1
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %54, label %59
54:
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  %56 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %57 = or i8 %56, %55
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %62
59:
  %60 = load i8, ptr @"kit_settings", align 1
  %61 = trunc nuw i8 %60 to i1
  br i1 %61, label %145, label %86
62:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 36), align 1
  call void @"kit_rules::hero::motion::step_across::<rules::Z80>"(i8 %55)
  %63 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 37), align 1
  %64 = icmp slt i8 %63, 0
  br i1 %64, label %72, label %65
65:
  %66 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %67 = trunc nuw i8 %66 to i1
  br i1 %67, label %70, label %68
68:
  %69 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %63)
  br label %80
70:
  %71 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %63)
  br label %80
72:
  %73 = sub i8 0, %63
  %74 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %75 = trunc nuw i8 %74 to i1
  br i1 %75, label %78, label %76
76:
  %77 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %73)
  br label %80
78:
  %79 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %73)
  br label %80
80:
  %81 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %82 = icmp eq i8 %81, 0
  br i1 %82, label %83, label %59
83:
  %84 = call i1 @"kit_rules::hero::must_fall::<rules::Z80>"()
  br i1 %84, label %85, label %59
85:
  store i8 1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %59
86:
  %87 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %88 = and i8 %87, 3
  %89 = icmp eq i8 %88, 3
  %90 = select i1 %89, i8 0, i8 %88
  %91 = and i8 %87, 12
  %92 = icmp eq i8 %91, 12
  %93 = select i1 %92, i8 0, i8 %91
  %94 = or disjoint i8 %90, %93
  %95 = icmp eq i8 %94, 0
  br i1 %95, label %96, label %104
96:
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %97 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %97, label %98 [
    i8 8, label %100
    i8 4, label %102
  ]
98:
  %99 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 29), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %99)
  br label %459
100:
  %101 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 41), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %101)
  br label %459
102:
  %103 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 43), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %103)
  br label %459
104:
  store i8 %94, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %105 = icmp eq i8 %90, 0
  %106 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %107 = zext i8 %106 to i16
  br i1 %105, label %108, label %116
108:
  %109 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %110 = add i16 %109, %107
  %111 = trunc i16 %110 to i8
  %112 = lshr i16 %110, 8
  %113 = trunc nuw i16 %112 to i8
  store i8 %111, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %114 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %113)
  %115 = icmp eq i8 %114, 1
  br i1 %115, label %118, label %120
116:
  %117 = icmp eq i8 %93, 0
  br i1 %117, label %128, label %136
118:
  %119 = call i1 @"kit_rules::hero::motion::slide::<true, rules::Z80>"()
  br label %120
120:
  %121 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  switch i8 %121, label %122 [
    i8 8, label %124
    i8 4, label %126
  ]
122:
  %123 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 31), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %123)
  br label %459
124:
  %125 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 45), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %125)
  br label %459
126:
  %127 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 47), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %127)
  br label %459
128:
  %129 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %130 = add i16 %129, %107
  %131 = trunc i16 %130 to i8
  %132 = lshr i16 %130, 8
  %133 = trunc nuw i16 %132 to i8
  store i8 %131, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %134 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %133)
  %135 = icmp eq i8 %134, 1
  br i1 %135, label %144, label %120
136:
  %137 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 11), align 1
  %138 = add i16 %137, %107
  %139 = trunc i16 %138 to i8
  %140 = lshr i16 %138, 8
  %141 = trunc nuw i16 %140 to i8
  store i8 %139, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %142 = call i8 @"kit_rules::hero::topdown::go_sideways::<rules::Z80>"(i8 %141)
  %143 = call i8 @"kit_rules::hero::topdown::go_upright::<rules::Z80>"(i8 %141)
  br label %120
144:
  call void @"kit_rules::hero::motion::slide::<false, rules::Z80>"()
  br label %120
145:
  %146 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %147 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %148 = and i8 %147, %146
  %149 = icmp eq i8 %148, 0
  br i1 %149, label %153, label %150
150:
  %151 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 23), align 1
  %152 = call i8 @llvm.uadd.sat.i8(i8 %151, i8 1)
  store i8 %152, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %153
153:
  %154 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %155 = and i8 %154, 3
  %156 = add nsw i8 %155, -1
  %157 = icmp ult i8 %156, 2
  br i1 %157, label %161, label %158
158:
  %159 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %160 = icmp ult i8 %159, 3
  br i1 %160, label %166, label %164
161:
  %162 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %163 = icmp eq i8 %155, %162
  br i1 %163, label %171, label %177
164:
  %165 = add i8 %159, -2
  br label %167
166:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  br label %212
167:
  %168 = phi i8 [ %165, %164 ], [ 1, %177 ], [ %176, %171 ]
  store i8 %168, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %169 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %170 = icmp ult i8 %168, %169
  br i1 %170, label %178, label %184
171:
  %172 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  %173 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 13), align 1
  %174 = icmp ult i8 %172, %173
  %175 = zext i1 %174 to i8
  %176 = add i8 %172, %175
  br label %167
177:
  store i8 %155, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  br label %167
178:
  %179 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 113), align 1
  %180 = trunc nuw i8 %179 to i1
  %181 = zext i8 %168 to i16
  %182 = getelementptr i16, ptr getelementptr (i8, ptr @"kit_run_up", i16 -2), i16 %181
  %183 = load volatile i16, ptr %182, align 2
  br i1 %180, label %186, label %189
184:
  %185 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  br label %189
186:
  %187 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 9), align 1
  %188 = call i16 @llvm.umin.i16(i16 %187, i16 %183)
  br label %189
189:
  %190 = phi i16 [ %185, %184 ], [ %188, %186 ], [ %183, %178 ]
  %191 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %192 = zext i8 %191 to i16
  %193 = add i16 %190, %192
  %194 = trunc i16 %193 to i8
  %195 = lshr i16 %193, 8
  %196 = trunc nuw i16 %195 to i8
  store i8 %194, ptr getelementptr nuw (i8, ptr @"kit_state", i16 66), align 1
  %197 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 7), align 1
  %198 = and i8 %197, 2
  %199 = icmp eq i8 %198, 0
  %200 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %201 = trunc nuw i8 %200 to i1
  br i1 %199, label %202, label %207
202:
  br i1 %201, label %205, label %203
203:
  %204 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %196)
  br label %212
205:
  %206 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %196)
  br label %212
207:
  br i1 %201, label %210, label %208
208:
  %209 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %196)
  br label %212
210:
  %211 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %196)
  br label %212
212:
  %213 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %214 = and i8 %213, 32
  %215 = icmp eq i8 %214, 0
  br i1 %215, label %223, label %216
216:
  %217 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %218 = and i8 %217, 12
  %219 = icmp ne i8 %218, 0
  %220 = and i8 %217, 3
  %221 = icmp eq i8 %220, 0
  %222 = and i1 %219, %221
  br i1 %222, label %226, label %223
223:
  %224 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %225 = icmp eq i8 %224, 0
  br i1 %225, label %258, label %251
226:
  %227 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  %228 = icmp eq i8 %227, 2
  br i1 %228, label %251, label %229
229:
  %230 = and i8 %217, 8
  %231 = icmp eq i8 %230, 0
  br i1 %231, label %232, label %234
232:
  %233 = icmp eq i8 %227, 0
  br i1 %233, label %242, label %223
234:
  %235 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %236 = and i8 %217, 16
  %237 = and i8 %236, %235
  %238 = icmp ne i8 %237, 0
  %239 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 4), align 1
  %240 = icmp slt i16 %239, 0
  %241 = select i1 %238, i1 %240, i1 false
  br i1 %241, label %223, label %248
242:
  %243 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %244 = add i8 %243, 1
  br label %245
245:
  %246 = phi i8 [ %244, %242 ], [ %249, %248 ]
  %247 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %246)
  br i1 %247, label %250, label %223
248:
  %249 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  br label %245
250:
  call void @"kit_rules::hero::health::leap::<rules::Z80>"(i16 0)
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 8), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  store i8 -1, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  store i8 2, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  br label %251
251:
  %252 = phi i8 [ %224, %223 ], [ 2, %250 ], [ 2, %226 ]
  %253 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %254 = and i8 %253, 32
  %255 = icmp ne i8 %254, 0
  %256 = icmp eq i8 %252, 2
  %257 = and i1 %256, %255
  br i1 %257, label %299, label %294
258:
  %259 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %260 = icmp eq i8 %259, 0
  br i1 %260, label %261, label %276
261:
  %262 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %263 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %264 = zext i8 %262 to i16
  %265 = add i16 %263, %264
  %266 = trunc i16 %265 to i8
  %267 = lshr i16 %265, 8
  %268 = trunc nuw i16 %267 to i8
  %269 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %270 = and i8 %269, 7
  %271 = shl nsw i8 -1, %270
  %272 = and i8 %271, %266
  %273 = or i8 %272, %268
  %274 = call i8 @llvm.fshr.i8(i8 %273, i8 %273, i8 %269)
  %275 = call i1 @"kit_rules::hero::motion::is_floor::<rules::Z80>"(i8 %274)
  br i1 %275, label %278, label %277
276:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %459
277:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %459
278:
  %279 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %280 = and i8 %279, 64
  %281 = icmp eq i8 %280, 0
  br i1 %281, label %282, label %283
282:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %459
283:
  %284 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %285 = and i8 %284, 4
  %286 = icmp eq i8 %285, 0
  br i1 %286, label %282, label %287
287:
  %288 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 73), align 1
  %289 = call i8 @"kit_rules::hero::motion::look::<true, rules::Z80>"(i8 %288)
  %290 = icmp sgt i8 %289, -1
  br i1 %290, label %291, label %282
291:
  %292 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %293 = add i16 %292, 1
  store i16 %293, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %459
294:
  %295 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 79), align 1
  %296 = trunc nuw i8 %295 to i1
  %297 = icmp eq i8 %252, 3
  %298 = and i1 %297, %296
  br i1 %298, label %416, label %402
299:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %300 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 32), align 1
  %301 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 24), align 1
  %302 = and i8 %300, 16
  %303 = and i8 %302, %301
  %304 = icmp eq i8 %303, 0
  br i1 %304, label %305, label %309
305:
  %306 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %307 = and i8 %306, 3
  %308 = icmp eq i8 %307, 0
  br i1 %308, label %310, label %342
309:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %459
310:
  %311 = load i16, ptr @"kit_state", align 1
  %312 = trunc i16 %311 to i8
  %313 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %314 = lshr i8 %313, 1
  %315 = add i8 %314, %312
  %316 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %317 = and i8 %316, 7
  %318 = shl nuw i8 1, %317
  %319 = add i8 %318, -1
  %320 = and i8 %319, %315
  %321 = lshr i8 %318, 1
  %322 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 2), align 1
  %323 = lshr i8 %322, 1
  %324 = sub i8 %322, %323
  %325 = icmp samesign ult i8 %320, %321
  %326 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %327 = trunc nuw i8 %326 to i1
  br i1 %325, label %335, label %328
328:
  %329 = sub nuw nsw i8 %320, %321
  %330 = call i8 @llvm.umin.i8(i8 %324, i8 %329)
  br i1 %327, label %333, label %331
331:
  %332 = call i8 @"kit_rules::hero::motion::short_step::<2, rules::Z80>"(i8 %330)
  br label %342
333:
  %334 = call i8 @"kit_rules::hero::motion::long_step::<2, rules::Z80>"(i8 %330)
  br label %342
335:
  %336 = sub nuw nsw i8 %321, %320
  %337 = call i8 @llvm.umin.i8(i8 %324, i8 %336)
  br i1 %327, label %340, label %338
338:
  %339 = call i8 @"kit_rules::hero::motion::short_step::<1, rules::Z80>"(i8 %337)
  br label %342
340:
  %341 = call i8 @"kit_rules::hero::motion::long_step::<1, rules::Z80>"(i8 %337)
  br label %342
342:
  %343 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %344 = and i8 %343, 12
  %345 = add nsw i8 %344, -1
  %346 = icmp ult i8 %345, 11
  br i1 %346, label %347, label %357
347:
  %348 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 20), align 1
  %349 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %350 = zext i8 %349 to i16
  %351 = add i16 %348, %350
  %352 = trunc i16 %351 to i8
  %353 = lshr i16 %351, 8
  %354 = trunc nuw i16 %353 to i8
  store i8 %352, ptr getelementptr nuw (i8, ptr @"kit_state", i16 67), align 1
  %355 = and i8 %343, 8
  %356 = icmp eq i8 %355, 0
  br i1 %356, label %360, label %362
357:
  %358 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %359 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %358)
  br i1 %359, label %396, label %370
360:
  %361 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %354)
  br i1 %361, label %369, label %357
362:
  %363 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %364 = trunc nuw i8 %363 to i1
  br i1 %364, label %367, label %365
365:
  %366 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %354)
  br label %357
367:
  %368 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %354)
  br label %357
369:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %459
370:
  %371 = call i8 @"kit_rules::hero::ladders::row_of_feet::<rules::Z80>"()
  %372 = load i8, ptr getelementptr nuw (i8, ptr @"map_last", i16 1), align 1
  %373 = icmp eq i8 %371, %372
  br i1 %373, label %395, label %374
374:
  %375 = add i8 %371, 1
  %376 = call i1 @"kit_rules::hero::motion::is_ladder::<rules::Z80>"(i8 %375)
  br i1 %376, label %377, label %395
377:
  %378 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %379 = trunc i16 %378 to i8
  %380 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %381 = add i8 %380, %379
  %382 = sub i8 0, %381
  %383 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %384 = and i8 %383, 7
  %385 = shl nsw i8 -1, %384
  %386 = xor i8 %385, -1
  %387 = and i8 %386, %382
  %388 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %389 = trunc nuw i8 %388 to i1
  br i1 %389, label %392, label %390
390:
  %391 = call i8 @"kit_rules::hero::motion::short_step::<4, rules::Z80>"(i8 %387)
  br label %394
392:
  %393 = call i8 @"kit_rules::hero::motion::long_step::<4, rules::Z80>"(i8 %387)
  br label %394
394:
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 6), align 1
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %459
395:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %459
396:
  %397 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 31), align 1
  %398 = and i8 %397, 15
  %399 = icmp eq i8 %398, 0
  br i1 %399, label %459, label %400
400:
  %401 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 39), align 1
  call void @"kit_rules::hero::animation::play_from::<rules::Z80>"(i16 %401)
  br label %459
402:
  %403 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %404 = icmp eq i8 %403, 0
  br i1 %404, label %409, label %405
405:
  %406 = add i8 %403, -1
  store i8 %406, ptr getelementptr nuw (i8, ptr @"kit_state", i16 69), align 1
  %407 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %408 = icmp eq i8 %407, 0
  br i1 %408, label %415, label %412
409:
  %410 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %411 = icmp eq i8 %410, 0
  br i1 %411, label %415, label %413
412:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %459
413:
  %414 = add i8 %410, -1
  store i8 %414, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  br label %415
415:
  call void @"kit_rules::hero::footing::fly::<rules::Z80>"()
  br label %459
416:
  %417 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 68), align 1
  %418 = icmp eq i8 %417, 0
  br i1 %418, label %419, label %434
419:
  %420 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 75), align 1
  call void @kit_find_platform(i8 %420)
  %421 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %422 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  %423 = sub i8 %421, %422
  store i8 %421, ptr getelementptr nuw (i8, ptr @"kit_state", i16 76), align 1
  call void @"kit_rules::hero::motion::step_across::<rules::Z80>"(i8 %423)
  %424 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %425 = add i8 %424, -1
  %426 = load i16, ptr @"kit_state", align 1
  %427 = trunc i16 %426 to i8
  %428 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 1), align 1
  %429 = sub i8 %425, %428
  %430 = add i8 %429, %427
  %431 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 2), align 1
  %432 = add i8 %431, %425
  %433 = icmp ult i8 %430, %432
  br i1 %433, label %436, label %435
434:
  call void @"kit_rules::hero::footing::jump::<rules::Z80>"()
  br label %459
435:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %459
436:
  %437 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  %438 = trunc i16 %437 to i8
  %439 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %440 = add i8 %439, %438
  %441 = load i8, ptr getelementptr nuw (i8, ptr @"kit_platform", i16 3), align 1
  %442 = sub i8 %440, %441
  %443 = icmp slt i8 %442, 0
  br i1 %443, label %454, label %444
444:
  %445 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 27), align 1
  %446 = trunc nuw i8 %445 to i1
  br i1 %446, label %449, label %447
447:
  %448 = call i8 @"kit_rules::hero::motion::short_step::<8, rules::Z80>"(i8 %442)
  br label %451
449:
  %450 = call i8 @"kit_rules::hero::motion::long_step::<8, rules::Z80>"(i8 %442)
  br label %451
451:
  %452 = phi i8 [ %450, %449 ], [ %448, %447 ]
  %453 = icmp eq i8 %452, 0
  br i1 %453, label %458, label %457
454:
  %455 = sub i8 0, %442
  %456 = call i1 @"kit_rules::hero::footing::descend::<rules::Z80>"(i8 %455)
  br label %458
457:
  call void @"kit_rules::hero::footing::lose_floor::<rules::Z80>"()
  br label %459
458:
  call void @"kit_rules::hero::footing::stand::<rules::Z80>"()
  br label %459
459:
  %460 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 75), align 1
  %461 = and i8 %460, 16
  %462 = icmp eq i8 %461, 0
  %463 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 71), align 1
  %464 = trunc nuw i8 %463 to i1
  %465 = select i1 %462, i1 true, i1 %464
  br i1 %465, label %466, label %469
466:
  %467 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 28), align 1
  %468 = trunc nuw i8 %467 to i1
  br i1 %468, label %470, label %471
469:
  call void @"kit_rules::hero::motion::feel_hazards::<rules::Z80>"()
  br label %466
470:
  call void @kit_shoot()
  br label %471
471:
  %472 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
  %473 = trunc nuw i8 %472 to i1
  br i1 %473, label %474, label %479
474:
  %475 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 50), align 1
  %476 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 59), align 1
  %477 = or i8 %476, %475
  %478 = icmp eq i8 %477, 0
  br i1 %478, label %479, label %480
479:
  call void @"kit_rules::camera::follow_hero::<rules::Z80>"()
  br label %481
480:
  call void @"kit_rules::camera::steer::<rules::Z80>"()
  br label %481
481:
  call void @kit_follow_camera()
  call void @"kit_rules::play::show::<rules::Z80>"()
  %482 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %483 = icmp eq i8 %482, 1
  br i1 %483, label %1, label %484
484:
  ret void
}

define internal void @"kit_rules::text::fields::print::<rules::Z80>"(i8 %0, i8 %1, i8 %2) #0 {
  %4 = alloca [10 x i8], align 1
  %5 = alloca [6 x i8], align 1
  %6 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 84), align 1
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
  %33 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 88), align 1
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
  %43 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 89), align 1
  br label %107
44:
  %45 = and i8 %6, 4
  %46 = icmp ne i8 %45, 0
  %47 = icmp eq i8 %0, 4
  %48 = and i1 %47, %46
  br i1 %48, label %81, label %106
49:
  call void @llvm.memset.p0.i16(ptr align 1 %4, i8 0, i16 10, i1 false)
  %50 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 87), align 1
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %61, label %52
52:
  %53 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 86), align 1
  %54 = call i8 @llvm.umin.i8(i8 %53, i8 9)
  %55 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 113), align 1
  %56 = trunc nuw i8 %55 to i1
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 99), align 1
  %59 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %60 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 98), align 1
  br label %66
61:
  %62 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 98), align 1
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
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 95), align 1
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 97), align 1
  call void @text_colours(i8 %79, i8 %80)
  call void @print(i8 %2, i8 %1, ptr align 1 %4)
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  br label %106
81:
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %83 = icmp eq i8 %82, 0
  br i1 %83, label %105, label %84
84:
  %85 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), align 1
  %86 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 91), align 1
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %85, i8 %86, i8 %1, i8 %2)
  %87 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %88 = icmp ugt i8 %87, 1
  br i1 %88, label %89, label %105
89:
  %90 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 17), align 1
  %91 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 92), align 1
  %92 = add i8 %2, 1
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %90, i8 %91, i8 %1, i8 %92)
  %93 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %94 = icmp ugt i8 %93, 2
  br i1 %94, label %95, label %105
95:
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 18), align 1
  %97 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 93), align 1
  %98 = add i8 %2, 2
  call void @"kit_rules::text::fields::print_keys::print_key::<rules::Z80>"(i8 %96, i8 %97, i8 %1, i8 %98)
  %99 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 90), align 1
  %100 = icmp ugt i8 %99, 3
  br i1 %100, label %101, label %105
101:
  %102 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 19), align 1
  %103 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 94), align 1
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
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 100), align 1
  %8 = select i1 %6, i8 32, i8 %7
  store i8 %8, ptr %5, align 1
  %9 = getelementptr nuw i8, ptr %5, i16 1
  store i8 0, ptr %9, align 1
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 97), align 1
  call void @text_colours(i8 %1, i8 %10)
  call void @print(i8 %3, i8 %2, ptr align 1 %5)
  ret void
}

define internal { i16, i8 } @"kit_rules::text::fields::spell::digit"(i16 %0, i16 %1) #15 {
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 96), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 97), align 1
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
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 104), align 1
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
  %12 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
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
  %26 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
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
  %10 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 139), align 1
  %11 = trunc nuw i8 %10 to i1
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %15, label %13
13:
  %14 = icmp eq i8 %6, 0
  br i1 %14, label %229, label %16
15:
  call void @kit_on_touch()
  br label %13
16:
  %17 = add i8 %6, -1
  %18 = zext i8 %17 to i16
  %19 = mul nuw nsw i16 %18, 7
  %20 = add i16 %19, add (i16 ptrtoint (ptr @"level_data" to i16), i16 13)
  %21 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %22 = and i16 %21, 32
  %23 = icmp eq i16 %22, 0
  br i1 %23, label %28, label %24
24:
  %25 = inttoptr i16 %20 to ptr
  %26 = load i8, ptr %25, align 1
  %27 = icmp eq i8 %26, 5
  br i1 %27, label %35, label %28
28:
  %29 = and i16 %21, 64
  %30 = icmp eq i16 %29, 0
  br i1 %30, label %71, label %31
31:
  %32 = inttoptr i16 %20 to ptr
  %33 = load i8, ptr %32, align 1
  %34 = icmp eq i8 %33, 6
  br i1 %34, label %78, label %71
35:
  %36 = add i16 %19, add (i16 ptrtoint (ptr @"level_data" to i16), i16 14)
  %37 = inttoptr i16 %36 to ptr
  %38 = load i8, ptr %37, align 1
  %39 = and i8 %38, 3
  %40 = zext nneg i8 %39 to i16
  %41 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %40
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %229, label %44
44:
  %45 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %46 = and i8 %45, 64
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %48, label %229
48:
  %49 = add i8 %42, -1
  store i8 %49, ptr %41, align 1
  %50 = call { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %38)
  %51 = extractvalue { i16, i16 } %50, 0
  %52 = trunc nuw i16 %51 to i1
  br i1 %52, label %53, label %56
53:
  %54 = extractvalue { i16, i16 } %50, 1
  store i16 %54, ptr getelementptr nuw (i8, ptr @"kit_state", i16 91), align 1
  store i8 %38, ptr getelementptr nuw (i8, ptr @"kit_state", i16 94), align 1
  store i8 0, ptr getelementptr nuw (i8, ptr @"kit_state", i16 93), align 1
  %55 = or disjoint i8 %45, 64
  store i8 %55, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %60
56:
  %57 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %58 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %59 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %20, i8 %57, i8 %58)
  br label %60
60:
  %61 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %62 = and i8 %61, 4
  %63 = icmp eq i8 %62, 0
  br i1 %63, label %67, label %64
64:
  %65 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %66 = or i8 %65, 4
  store i8 %66, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %67
67:
  %68 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 128), align 1
  %69 = trunc nuw i8 %68 to i1
  br i1 %69, label %70, label %229
70:
  call void @kit_on_door()
  br label %229
71:
  %72 = and i16 %21, 128
  %73 = icmp eq i16 %72, 0
  br i1 %73, label %112, label %74
74:
  %75 = inttoptr i16 %20 to ptr
  %76 = load i8, ptr %75, align 1
  %77 = icmp eq i8 %76, 7
  br i1 %77, label %119, label %112
78:
  %79 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %80 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %81 = zext i8 %79 to i16
  %82 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 1), align 1
  %83 = and i8 %82, 15
  %84 = zext nneg i8 %83 to i16
  %85 = shl i16 %81, %84
  %86 = and i8 %82, 7
  %87 = shl nuw i8 1, %86
  %88 = zext i8 %87 to i16
  %89 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 5), align 1
  %90 = zext i8 %89 to i16
  %91 = sub nsw i16 %88, %90
  %92 = sdiv i16 %91, 2
  %93 = add i16 %92, %85
  %94 = zext i8 %80 to i16
  %95 = shl i16 %94, %84
  %96 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 6), align 1
  %97 = zext i8 %96 to i16
  %98 = sub nsw i16 %88, %97
  %99 = add i16 %98, %95
  %100 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  %101 = icmp eq i16 %93, %100
  %102 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %103 = icmp eq i16 %99, %102
  %104 = select i1 %101, i1 %103, i1 false
  br i1 %104, label %229, label %105
105:
  store i16 %93, ptr getelementptr nuw (i8, ptr @"kit_state", i16 23), align 1
  store i16 %99, ptr getelementptr nuw (i8, ptr @"kit_state", i16 25), align 1
  %106 = load i16, ptr @"kit_state", align 1
  %107 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 2), align 1
  store i16 %106, ptr getelementptr nuw (i8, ptr @"kit_state", i16 77), align 1
  store i16 %107, ptr getelementptr nuw (i8, ptr @"kit_state", i16 79), align 1
  %108 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %20, i8 %79, i8 %80)
  %109 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 129), align 1
  %110 = trunc nuw i8 %109 to i1
  br i1 %110, label %111, label %229
111:
  call void @kit_on_checkpoint()
  br label %229
112:
  %113 = and i16 %21, 16
  %114 = icmp eq i16 %113, 0
  br i1 %114, label %139, label %115
115:
  %116 = inttoptr i16 %20 to ptr
  %117 = load i8, ptr %116, align 1
  %118 = icmp eq i8 %117, 4
  br i1 %118, label %146, label %139
119:
  %120 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 74), align 1
  %121 = trunc nuw i8 %120 to i1
  %122 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %123 = icmp eq i16 %122, 0
  %124 = xor i1 %121, true
  %125 = select i1 %124, i1 true, i1 %123
  %126 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %127 = icmp eq i8 %126, 1
  %128 = select i1 %125, i1 %127, i1 false
  br i1 %128, label %129, label %229
129:
  store i8 4, ptr getelementptr nuw (i8, ptr @"kit_state", i16 22), align 1
  %130 = add i16 %19, add (i16 ptrtoint (ptr @"level_data" to i16), i16 14)
  %131 = inttoptr i16 %130 to ptr
  %132 = load i8, ptr %131, align 1
  %133 = icmp eq i8 %132, -1
  br i1 %133, label %135, label %134
134:
  store i8 %132, ptr getelementptr nuw (i8, ptr @"kit_state", i16 21), align 1
  br label %135
135:
  %136 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 130), align 1
  %137 = trunc nuw i8 %136 to i1
  br i1 %137, label %138, label %229
138:
  call void @kit_on_exit()
  br label %229
139:
  %140 = and i16 %21, 15
  %141 = icmp eq i16 %140, 0
  br i1 %141, label %229, label %142
142:
  %143 = inttoptr i16 %20 to ptr
  %144 = load i8, ptr %143, align 1
  %145 = icmp ult i8 %144, 4
  br i1 %145, label %169, label %229
146:
  %147 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %148 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %149 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %20, i8 %147, i8 %148)
  br i1 %149, label %150, label %229
150:
  %151 = add i16 %19, add (i16 ptrtoint (ptr @"level_data" to i16), i16 14)
  %152 = inttoptr i16 %151 to ptr
  %153 = load i8, ptr %152, align 1
  %154 = and i8 %153, 3
  %155 = zext nneg i8 %154 to i16
  %156 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 16), i16 %155
  %157 = load i8, ptr %156, align 1
  %158 = call i8 @llvm.uadd.sat.i8(i8 %157, i8 1)
  store i8 %158, ptr %156, align 1
  %159 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %160 = and i8 %159, 4
  %161 = icmp eq i8 %160, 0
  br i1 %161, label %165, label %162
162:
  %163 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %164 = or i8 %163, 4
  store i8 %164, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %165
165:
  %166 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 127), align 1
  %167 = trunc nuw i8 %166 to i1
  br i1 %167, label %168, label %229
168:
  call void @kit_on_key()
  br label %229
169:
  %170 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 64), align 1
  %171 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 65), align 1
  %172 = call i1 @"<kit_rules::tiles::action::Stored>::change::<rules::Z80>"(i16 %20, i8 %170, i8 %171)
  br i1 %172, label %173, label %229
173:
  %174 = add i16 %19, add (i16 ptrtoint (ptr @"level_data" to i16), i16 16)
  %175 = inttoptr i16 %174 to ptr
  %176 = load i16, ptr %175, align 1
  %177 = icmp eq i16 %176, 0
  br i1 %177, label %178, label %185
178:
  %179 = load i16, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 76), align 1
  %180 = and i16 %179, 4
  %181 = icmp eq i16 %180, 0
  br i1 %181, label %186, label %182
182:
  %183 = load i8, ptr %143, align 1
  %184 = icmp eq i8 %183, 2
  br i1 %184, label %192, label %186
185:
  call void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %176)
  br label %178
186:
  %187 = and i16 %179, 8
  %188 = icmp eq i16 %187, 0
  br i1 %188, label %200, label %189
189:
  %190 = load i8, ptr %143, align 1
  %191 = icmp eq i8 %190, 3
  br i1 %191, label %206, label %200
192:
  %193 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %194 = icmp ult i8 %193, 9
  %195 = zext i1 %194 to i8
  %196 = add i8 %193, %195
  store i8 %196, ptr getelementptr nuw (i8, ptr @"kit_state", i16 11), align 1
  %197 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %198 = and i8 %197, 2
  %199 = icmp eq i8 %198, 0
  br i1 %199, label %225, label %221
200:
  %201 = and i16 %179, 1
  %202 = icmp eq i16 %201, 0
  br i1 %202, label %225, label %203
203:
  %204 = load i8, ptr %143, align 1
  %205 = icmp eq i8 %204, 0
  br i1 %205, label %215, label %225
206:
  %207 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %208 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 25), align 1
  %209 = icmp ult i8 %207, %208
  %210 = zext i1 %209 to i8
  %211 = add i8 %207, %210
  store i8 %211, ptr getelementptr nuw (i8, ptr @"kit_state", i16 9), align 1
  %212 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %213 = and i8 %212, 1
  %214 = icmp eq i8 %213, 0
  br i1 %214, label %225, label %221
215:
  %216 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %217 = call i16 @llvm.usub.sat.i16(i16 %216, i16 1)
  store i16 %217, ptr getelementptr nuw (i8, ptr @"kit_state", i16 14), align 1
  %218 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %219 = and i8 %218, 16
  %220 = icmp eq i8 %219, 0
  br i1 %220, label %225, label %221
221:
  %222 = phi i8 [ 1, %206 ], [ 2, %192 ], [ 16, %215 ]
  %223 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %224 = or i8 %223, %222
  store i8 %224, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  br label %225
225:
  %226 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 126), align 1
  %227 = trunc nuw i8 %226 to i1
  br i1 %227, label %228, label %229
228:
  call void @kit_on_pickup()
  br label %229
229:
  ret void
}

define internal void @"kit_rules::tiles::add_score::<rules::Z80>"(i16 %0) #4 {
  %2 = load i16, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %3 = call i16 @llvm.uadd.sat.i16(i16 %2, i16 %0)
  store i16 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 12), align 1
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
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

define internal { i16, i16 } @"kit_rules::tiles::jobs::find_door::<rules::Z80>"(i8 %0) #7 {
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

define void @"kit_stand_still"() #1 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 112), align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %3, label %46
3:
  %4 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 111), align 1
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
  %31 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 136), align 1
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %34
33:
  call void @kit_on_picture()
  br label %34
34:
  call void @show_picture()
  %35 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %36 = icmp eq i8 %35, 0
  %37 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 105), align 1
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

define void @"kit_touch_sign"(i16 %0) #6 {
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
  %7 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 131), align 1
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

define void @"kit_usual_colours"() #1 {
  call void @"kit_rules::text::fields::usual_colours::<rules::Z80>"()
  ret void
}

define void @"refresh_status"() #6 {
  %1 = load i8, ptr getelementptr nuw (i8, ptr @"kit_settings", i16 85), align 1
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  %3 = or i8 %2, %1
  store i8 %3, ptr getelementptr nuw (i8, ptr @"kit_state", i16 90), align 1
  ret void
}
